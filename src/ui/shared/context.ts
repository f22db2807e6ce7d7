import { createContext } from 'svelte';
import type { Poststelle } from '../../app';

export const [useApp, provideApp] = createContext<Poststelle>();
