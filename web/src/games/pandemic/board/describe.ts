/** What a city says of itself. */
import { lyingOn } from '../../../components/team';
import { wholePercent } from '../../../i18n/figures';
import { neighboursOf, type City, type Pandemic } from '../scene';

const join = (sentences: (string | false)[]) => sentences.filter(Boolean).join(' ');

/** What can be seen there, for a screen reader. */
export function labelCity({ scene, t }: Pandemic, { id, colour }: City): string {
  const pawns = lyingOn(scene.pawns, id);
  return join([
    t('place-name', { city: id, colour }),
    ...Object.entries(scene.cubes[id] ?? {}).map(([colour, count]) =>
      t('place-cubes', { colour, count }),
    ),
    scene.on_the_brink.includes(id) && t('place-brink'),
    scene.quarantined.includes(id) && t('place-quarantined'),
    scene.held_back.includes(id) && t('place-held-back'),
    scene.stations.includes(id) && t('place-station'),
    pawns.length > 0 && t('place-pawns', { pawns }),
  ]);
}

export function aboutCity(table: Pandemic, city: City): string {
  const odds = table.scene.infection_odds[city.id] ?? 0;
  return join([
    labelCity(table, city),
    odds > 0 && table.t('place-odds', { percent: wholePercent(odds) }),
    table.t('place-links', { cities: neighboursOf(table.components, city.id) }),
  ]);
}
