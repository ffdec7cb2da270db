<!-- The chapter on a game's roles, with the portraits that set-up shows. -->
<script lang="ts">
  import type { OpenBox } from '../game';
  import Chapter from './Chapter.svelte';
  import Point from './Point.svelte';

  let { box, roles }: { box: OpenBox; roles?: string[] } = $props();

  const Portrait = $derived(box.game.pictures?.role);
</script>

<Chapter id="roles">
  {#each roles ?? box.info.roles as role (role)}
    <Point id={role} of="role-{role}" saying="power" picture="portrait">
      <Portrait value={role} components={box.info.components} />
    </Point>
  {/each}
</Chapter>
