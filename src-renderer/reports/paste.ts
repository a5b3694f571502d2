/** A report's text has no tables or exponents of its own. Dropping their markup would join the digits. */
export function withPlainTables(html: string): string {
  const page = new DOMParser().parseFromString(html, 'text/html')
  for (const raised of page.querySelectorAll('sup')) raised.prepend('^')
  for (const lowered of page.querySelectorAll('sub')) lowered.prepend('_')
  for (const table of page.querySelectorAll('table')) {
    const lines = [...table.rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent.trim()).join(' | '),
    )
    table.replaceWith(
      ...lines.map((textContent) => Object.assign(page.createElement('p'), { textContent })),
    )
  }
  return page.body.innerHTML
}
