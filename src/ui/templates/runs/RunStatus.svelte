<script lang="ts">
  import type { Run } from '../../../core/templates/run';
  import Badge from '../../shared/Badge.svelte';
  import { RUN_STATUS } from '../status';

  let { status }: { status: Run['status'] } = $props();
</script>

<Badge tone={RUN_STATUS[status].tone}>{RUN_STATUS[status].label}</Badge>
