import { unzipSync } from 'fflate'
import { DAMAGED, FileError } from '../importers/file-error'
import { sourceInMemory, type Source } from '../importers/source'
import type { Client } from './client'

export const FRED_ID = /^\w{1,40}$/

/** What the US analyses read. FRED-QD's spread, debt and oil price are not on FRED; these are the nearest. */
export const US_SERIES = [
  ...['GDPC1', 'CPIAUCSL', 'GPDIC1', 'UNRATE', 'USSTHPI', 'T10Y3MM', 'TLBSHNO', 'WTISPLC'],
  ...['INDPRO', 'PAYEMS', 'W875RX1', 'DPCERA3M086SBEA', 'USREC'],
]

export async function fredSeries(client: Client, id: string): Promise<Source> {
  const { bytes } = await client.get(`https://fred.stlouisfed.org/graph/fredgraph.csv?id=${id}`)
  return sourceInMemory(`FRED ${id}`, bytes)
}

const FRENCH =
  'https://mba.tuck.dartmouth.edu/pages/faculty/ken.french/ftp/F-F_Research_Data_Factors_CSV.zip'
const MAX_FRENCH_BYTES = 10e6

export async function frenchFactors(client: Client): Promise<Source> {
  const name = 'Ken French’s factors'
  const { bytes } = await client.get(FRENCH)
  try {
    const [table] = Object.values(
      unzipSync(bytes, { filter: ({ originalSize }) => originalSize < MAX_FRENCH_BYTES }),
    )
    if (table) return sourceInMemory(name, table)
  } catch {
    // An error page in the archive's place is reported below.
  }
  throw new FileError({ name }, undefined, DAMAGED)
}
