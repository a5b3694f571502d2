import { strToU8, zipSync } from 'fflate'

// One made-up article in each archive's format, with the boilerplate that surrounds it there.

export const ARTICLE = {
  date: '2021-03-04',
  source: 'Økonomisk Avis',
  title: 'Blåbær & co. koster mer',
  text: 'Prices rose in the “north”.\n\nShops were quiet.',
}
const { source, title } = ARTICLE
const [first, second] = ARTICLE.text.split('\n\n')
const lines = (...some) => some.join('\r\n')
const markup = (text) => text.replace('&', '&amp;')
const rtf = (text) =>
  text.replace(/[^\0-\x7f]/g, (one) =>
    one > '\xff' ? `\\u${one.charCodeAt(0)}??` : `\\'${one.charCodeAt(0).toString(16)}`,
  )
const factivaRow = (code, cell) => `<tr><td><b>${code}</b>&nbsp;</td><td>${markup(cell)}</td></tr>`

export const EXPORTS = {
  'proquest.txt': lines(
    ...[
      '_'.repeat(60),
      '',
      title,
      '',
      'Publication info: Mar 4, 2021.',
      '',
      'Abstract: None available.',
      '',
    ],
    ...[
      `Full text: ${first}`,
      second,
      'CREDIT: A byline',
      '',
      'Subject: Prices',
      '',
      `Title: ${title}`,
      '',
    ],
    ...[
      `Publication title: ${source}; Oslo`,
      '',
      'Publication date: Mar 4, 2021',
      '',
      'Database: News',
      '',
    ],
    ...['_'.repeat(60), '', 'Contact us'],
  ),
  'lexis.txt': lines(
    ...['\ufeff', 'Download Request: 1', '', '     1 of 1 DOCUMENT', '', `      ${source}`, ''],
    ...['      March 4, 2021 Thursday', '      Edition 1', '', title, '', 'LENGTH: 8 words', ''],
    ...[
      first.replace(' in ', ' in\r\n'),
      '',
      second,
      '',
      'LOAD-DATE: March 5, 2021',
      '',
      '      Copyright 2021',
    ],
  ),
  'atekst.txt': lines(
    ...[
      'Nyhetsklipp:',
      '',
      `> ${title}, ${source}, 04.03.2021`,
      '='.repeat(78),
      '',
      title,
      '-'.repeat(78),
    ],
    ...[
      `${source}, 04.03.2021`,
      'Side 2',
      'Publisert på trykk.',
      '',
      first,
      '',
      second,
      '',
      'Les hele nyheten på nett',
    ],
  ),
  'factiva.rtf': `{\\rtf1\\ansi\\uc2{\\fonttbl{\\f0 Times;}}{\\header Page 1}{\\*\\shppict{\\pict 89504e}}\r\n${rtf(
    [
      '',
      `\\b ${title}\\b0`,
      '',
      'By a writer',
      '8 words',
      '4 March 2021',
      '09:30',
      source,
      'OEKO',
      'English',
      'Copyright 2021',
      '',
      first,
      '',
      second,
      '',
      'Document OEKO000020210304eh3400001',
      '',
    ].join('\\par '),
  )}}`,
  'factiva.html': `<html><script>document.title = 'ran'</script><div class="article enArticle"><table>${[
    factivaRow('HD', title),
    factivaRow('PD', '4 mars 2021'),
    factivaRow('SN', source),
    factivaRow('LP', `<p>${first}</p>`),
    factivaRow('TD', `<p>${second}</p>`),
    factivaRow('NS', 'Subjects'),
  ].join('')}</table></div></html>`,
  'nexis.docx': zipSync({
    'word/document.xml': strToU8(
      [
        'Results',
        title,
        source,
        'March 4, 2021 Thursday 9:20 AM GMT',
        'Length: 8 words',
        'Body',
        first,
        second,
        'Load-Date: March 5, 2021',
        'End of Document',
      ]
        .map((line) => `<w:p><w:r><w:t xml:space="preserve">${markup(line)}</w:t></w:r></w:p>`)
        .join(''),
    ),
  }),
}
