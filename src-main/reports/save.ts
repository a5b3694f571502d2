import writeFileAtomic from 'write-file-atomic'

/** Writes a whole file or leaves the old one untouched. */
export async function saveFile(path: string, content: string | Buffer): Promise<void> {
  if (/\.desk$/i.test(path))
    throw new Error(`${path} is a project's name. Choose another for the export.`)
  await writeFileAtomic(path, content).catch((cause: unknown) => {
    throw new Error(
      `${path} cannot be written. Check that its folder exists and can be written to.`,
      { cause },
    )
  })
}
