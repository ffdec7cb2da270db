<script lang="ts" module>
  import age from '@lucide/svelte/icons/cake';
  import back from '@lucide/svelte/icons/arrow-left';
  import bin from '@lucide/svelte/icons/trash';
  import book from '@lucide/svelte/icons/book-open';
  import bulb from '@lucide/svelte/icons/lightbulb';
  import cards from '@lucide/svelte/icons/playing-cards';
  import chat from '@lucide/svelte/icons/message-square';
  import clock from '@lucide/svelte/icons/clock';
  import close from '@lucide/svelte/icons/x';
  import cup from '@lucide/svelte/icons/trophy';
  import dice from '@lucide/svelte/icons/dice-5';
  import down from '@lucide/svelte/icons/chevron-down';
  import download from '@lucide/svelte/icons/download';
  import eye from '@lucide/svelte/icons/eye';
  import flag from '@lucide/svelte/icons/flag';
  import folder from '@lucide/svelte/icons/folder-open';
  import gauge from '@lucide/svelte/icons/gauge';
  import heart from '@lucide/svelte/icons/heart';
  import home from '@lucide/svelte/icons/house';
  import link from '@lucide/svelte/icons/link';
  import log from '@lucide/svelte/icons/list';
  import menu from '@lucide/svelte/icons/menu';
  import more from '@lucide/svelte/icons/ellipsis';
  import next from '@lucide/svelte/icons/arrow-right';
  import pause from '@lucide/svelte/icons/pause';
  import people from '@lucide/svelte/icons/users';
  import point from '@lucide/svelte/icons/pointer';
  import skip from '@lucide/svelte/icons/chevrons-right';
  import sliders from '@lucide/svelte/icons/settings-2';
  import tick from '@lucide/svelte/icons/check';
  import undo from '@lucide/svelte/icons/undo-2';
  import up from '@lucide/svelte/icons/chevron-up';
  import warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import zoomIn from '@lucide/svelte/icons/zoom-in';
  import zoomOut from '@lucide/svelte/icons/zoom-out';

  const ICONS = {
    age,
    back,
    bin,
    book,
    bulb,
    cards,
    chat,
    clock,
    close,
    cup,
    dice,
    down,
    download,
    eye,
    flag,
    folder,
    gauge,
    heart,
    home,
    link,
    log,
    menu,
    more,
    next,
    pause,
    people,
    point,
    skip,
    sliders,
    tick,
    undo,
    up,
    warning,
    zoomIn,
    zoomOut,
  };
</script>

<script lang="ts">
  let { name, size = 20 }: { name: keyof typeof ICONS; size?: number } = $props();

  const Drawing = $derived(ICONS[name]);
</script>

<Drawing {size} strokeWidth={2.2} />
