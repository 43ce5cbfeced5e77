<!-- @component Points at the name of whoever is to play. -->
<script lang="ts">
  import { t } from '../../../shared/words/index.ts';
</script>

<span class="pointer"><span class="for-readers">{t('common.to-play')}</span></span>

<style>
  .pointer {
    flex: none;
    width: 0.55em;
    height: 0.7em;
    background: #ffd970;
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
</style>
