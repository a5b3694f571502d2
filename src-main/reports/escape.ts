export const htmlText = (text: string) =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

/** Also the signs that start a heading or a list, where they open a line. */
export const markdownText = (text: string) =>
  text
    .replace(/[\\`*_[\]<>|&~$]/g, '\\$&')
    .replace(/(?<=^\s*)[#=+-]|(?<=^\s*\d+)[.)](?=\s)/gm, '\\$&')
