<script lang="ts">
  import { tenths } from '../../i18n/figures';
  import { t } from '../../i18n/messages';
  import type { Grade } from '../../transport/types';

  let { name, grade }: { name: string; grade: Grade } = $props();
</script>

<p data-grade={grade.label}>
  {t('grade-line', {
    name,
    label: t(`grade-${grade.label}`),
    cost: tenths(100 * grade.cost_per_turn),
  })}
</p>
