<!-- Marks what is ours and not the designer's: a ruling, or a part that we had to reconstruct. -->
<script lang="ts">
  import { t } from '../../i18n/messages';

  let { kind, text }: { kind: 'ruling' | 'rebuilt'; text: string } = $props();
</script>

<p class={kind} data-note={kind}>
  <strong class="caption">{t(kind === 'ruling' ? 'note-ruling' : 'note-rebuilt')}</strong>
  {text}
</p>

<style>
  p {
    padding: 6px 10px;
    border-left: 4px solid var(--accent);
    border-radius: var(--radius-s);
    background: var(--paper-sunk);
    font-size: var(--text-s);
  }

  .rebuilt {
    border: 2px dashed var(--lit-deep);
  }

  strong {
    margin-right: var(--space-1);
    color: var(--ink);
    font-weight: 900;
  }
</style>
