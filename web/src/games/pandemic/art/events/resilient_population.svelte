<svelte:options namespace="svg" />

<script lang="ts">
  import { SIGNS } from '../signs';
</script>

<path d={SIGNS.shield} transform="scale(2.4)" fill="#f6fbff" stroke="#ffd25e" />
{#each [[-11, -3, '#24509c'], [11, -3, '#dc5a3e'], [0, 2, '#128c7c']] as const as [x, y, fill] (x)}
  <g transform="translate({x} {y})" {fill} stroke="#f6fbff">
    <path d="M-7 12a7 10 0 0 1 14 0z" /><circle cy="-3" r="4.5" />
  </g>
{/each}
