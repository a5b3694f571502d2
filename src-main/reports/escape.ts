export const htmlText = (text: string) =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

export const markdownCell = (text: string) => text.replace(/[\\`*_[\]<>|&~$]/g, '\\$&')

/** Also the signs that start a heading or a list, where they open a line. */
export const markdownText = (text: string) =>
  markdownCell(text).replace(/(?<=^\s*)[#=+-]|(?<=^\s*\d+)[.)](?=\s|$)/gm, '\\$&')
