import type { LucideIcon } from '@lucide/svelte';
import AlarmClock from '@lucide/svelte/icons/alarm-clock';
import BookOpen from '@lucide/svelte/icons/book-open';
import Folders from '@lucide/svelte/icons/folders';
import Inbox from '@lucide/svelte/icons/inbox';
import ScanText from '@lucide/svelte/icons/scan-text';
import Settings from '@lucide/svelte/icons/settings';
import type { Component } from 'svelte';
import InboxScreen from '../inbox/InboxScreen.svelte';
import type { ScreenName } from '../shared/route.svelte';

type Loaded = { default: Component };
type Screen = { name: ScreenName; label: string; icon: LucideIcon; load: () => Loaded | Promise<Loaded> };

/** In the order of the navigation, which is also that of the keys 1 to 6. */
export const SCREENS: readonly Screen[] = [
  { name: 'eingang', label: 'Eingang', icon: Inbox, load: () => ({ default: InboxScreen }) },
  {
    name: 'fristen',
    label: 'Fristen',
    icon: AlarmClock,
    load: () => import('../deadlines/DeadlinesScreen.svelte'),
  },
  {
    name: 'postbuch',
    label: 'Postbuch',
    icon: BookOpen,
    load: () => import('../register/RegisterScreen.svelte'),
  },
  { name: 'akten', label: 'Akten', icon: Folders, load: () => import('../matters/MattersScreen.svelte') },
  {
    name: 'vorlagen',
    label: 'Vorlagen',
    icon: ScanText,
    load: () => import('../templates/TemplatesScreen.svelte'),
  },
  {
    name: 'einstellungen',
    label: 'Einstellungen',
    icon: Settings,
    load: () => import('../settings/SettingsScreen.svelte'),
  },
];
