import { Menu, type MenuItemConstructorOptions } from 'electron'
import type { MenuChoice, ViewName } from '../api/types'

const VIEWS: ViewName[] = [
  'Overview',
  'Data',
  'Articles',
  'Labels',
  'Business cycle',
  'Model lab',
  'Equity premium',
  'Portfolio',
  'Reports',
]

/** The window does what a choice says, as if its own button had been pressed. */
export function menuOf(choose: (choice: MenuChoice) => void): Menu {
  const item = (label: MenuChoice, key: string) => ({
    id: label,
    label,
    accelerator: `CommandOrControl+${key}`,
    click: () => choose(label),
  })
  const line = { type: 'separator' } as const
  const isMac = process.platform === 'darwin'
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        item('New project…', 'N'),
        item('Open…', 'O'),
        item('Close project', 'W'),
        line,
        item('Import files…', 'Shift+I'),
        item('Run', 'R'),
        item('Cancel', '.'),
        ...(isMac ? [] : [line, { role: 'quit' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...VIEWS.map((view, i) => item(view, String(i + 1))),
        item('Settings', ','),
        line,
        ...(['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'] as const).map((role) => ({
          role,
        })),
      ],
    },
    isMac ? { role: 'windowMenu' } : { label: '&Help', submenu: [{ role: 'about' }] },
  ]
  return Menu.buildFromTemplate(template)
}
