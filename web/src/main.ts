import '@fontsource-variable/fraunces/soft.css';
import '@fontsource-variable/nunito/wght.css';
import './design/tokens.css';
import './design/base.css';
import './design/parts.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { ignoreDoublePresses } from './lib/double-press';
import { allowEndlessAnimations } from './lib/idle-animations';
import { keepSoundAwake } from './components/sound';

ignoreDoublePresses();
keepSoundAwake();
mount(App, { target: document.body });
// Asked while the page's data is on its way, since it takes a tenth of a second.
setTimeout(allowEndlessAnimations);
