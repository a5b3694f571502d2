import '@fontsource-variable/inter'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { shareColours } from './charts/look'
import AppShell from './shell/AppShell.vue'
import { useNotices } from './shell/notices'
import './ui/theme.css'

shareColours()
const app = createApp(AppShell).use(createPinia())
// Whatever an event handler or a watcher throws is shown, so no view needs its own handling.
app.config.errorHandler = (error) => useNotices().fail((error as Error).message)
window.addEventListener('unhandledrejection', ({ reason }) =>
  useNotices().fail((reason as Error).message),
)
app.mount('#app')
