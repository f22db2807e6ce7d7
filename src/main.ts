import { mount } from 'svelte';
import App from './ui/App.svelte';

mount(App, { target: document.body });
