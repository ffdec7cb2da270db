<script lang="ts">
  interface Props {
    name: string;
    label: string;
    hint?: string;
    checked: boolean;
  }

  let { name, label, hint, checked = $bindable() }: Props = $props();
</script>

<label>
  <span>
    <strong>{label}</strong>
    {#if hint}<small>{hint}</small>{/if}
  </span>
  <input type="checkbox" role="switch" {name} bind:checked />
</label>

<style>
  label {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    cursor: pointer;
  }

  strong {
    font-weight: 800;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  input {
    flex: none;
    width: 54px;
    height: 32px;
    margin: 0;
    border-radius: 16px;
    appearance: none;
    background: radial-gradient(circle, var(--knob) 11px, transparent 12px) 0 / 32px no-repeat
      var(--paper-sunk);
    box-shadow: inset 0 0 0 2px var(--knob);
    cursor: pointer;
    transition: background var(--quick);
    --knob: var(--ink-soft);
  }

  input:checked {
    background-color: var(--accent);
    background-position: 22px;
    box-shadow: none;
    --knob: var(--on-accent);
  }
</style>
