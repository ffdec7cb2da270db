<svelte:options namespace="svg" />

<!-- Atlantis from the sea, about 260 x 150, standing on its origin. -->
<script lang="ts">
  import Palm from '../../../art/Palm.svelte';
  import Pine from '../../../art/Pine.svelte';
  import Shade from '../../../art/Shade.svelte';
  import Peak from './Peak.svelte';
  import Temple from './Temple.svelte';
</script>

<Peak x={-42} y={-36} size={2} />
<Peak x={22} y={-36} size={3.3} />
<Shade d="M-112-6Q-84-62-44-44-8-76 34-48 80-66 114-6z" colours="#a8dc68 #2f8848" />
<Temple x={-6} y={-52} size={1.9} />
<path d="M-16-50h20l12 44h-44z" fill="#f4e6cc" />
<path d="M-18-42H6M-20-34H8M-22-26h32M-25-18h38" stroke="#bfa888" />
<Temple x={-66} y={-24} turn={-7} />
<Temple x={62} y={-26} size={1.15} turn={9} />
<Pine x={-40} y={-16} size={0.7} colour="#1c5c3c" />
<Pine x={34} y={-14} size={0.8} colour="#1c5c3c" />
<Shade d="M-134 4Q-110-16-60-11 0-18 62-11 112-16 134 4z" colours="#fff0c2 #e0b468" />
<Palm x={-106} y={-6} flip />
<Palm x={102} y={-6} size={1.1} />
