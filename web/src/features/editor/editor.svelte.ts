import type { OpenBox } from '../../components/game';
import { go, replace, route } from '../../lib/router.svelte';
import { api } from '../../transport/api';
import { explain, Refused } from '../../transport/refusals';
import type { Edited, EditingTool, Key, Message, TableView } from '../../transport/types';
import { openBox } from '../library';
import { keep } from '../multiplayer/tokens';
import type { Choice } from '../table/choices';
import type { Guide } from '../table/guide';
import { positionFragment, recordFrom, scratchTable } from '../table/scratch';
import { LiveTable } from '../table/table.svelte';

/** A position being edited on the real board. The engine accepts or refuses each change. */
export class PositionEditor implements Guide {
  readonly key: Key;
  readonly table: LiveTable;
  readonly refusal = { code: 'edit_elsewhere', args: {} };
  edited: Edited;
  toolId: string;
  /** What a touch on the board does to an amount. */
  step = $state<1 | -1>(1);
  #work = Promise.resolve();
  #isLeaving = false;

  constructor(box: OpenBox, edited: Edited, key: Key, view: TableView) {
    this.key = key;
    this.edited = $state.raw(edited);
    this.toolId = $state(edited.tools[0].id);
    this.table = new LiveTable(box, view, [], this);
    this.table.isPast = true;
    this.#show(edited);
  }

  get tool(): EditingTool {
    return this.edited.tools.find(({ id }) => id === this.toolId) ?? this.edited.tools[0];
  }

  /** The kind of pick that the tool's targets are, if they are on the board. */
  get pick(): string | undefined {
    return this.tool.naming.match(/^pick:(.*)/)?.[1];
  }

  get line(): string {
    return this.table.t('edit-touch');
  }

  get mark(): string {
    return this.table.t('edit');
  }

  narrow(): Choice[] {
    const { pick, tool } = this;
    const shared = { seat: null, verb: 'edit', args: {}, cost: 0, warning: null };
    const targets = pick ? Object.keys(tool.targets) : [];
    return targets.map((text) => ({ ...shared, text, picks: [[`${pick}:${text}`]] }));
  }

  takes({ text }: Choice): boolean {
    this.change(text, this.tool.has_amounts ? this.step : undefined);
    return true;
  }

  /** With no step, the target is switched on or off. Quick touches are made in their order. */
  change(target: string, step?: 1 | -1) {
    const { id } = this.tool;
    this.#inTurn(async () => {
      const { position, tools } = this.edited;
      const isOn = tools.find((tool) => tool.id === id)?.targets[target];
      const edit = { tool: id, target, step: step ?? (isOn ? (-1 as const) : (1 as const)) };
      this.#show(await api.edit({ position, edit }));
    });
  }

  /** Opens a practice table at the position. The fragment may ask for a hint or a rollout. */
  play(fragment = '') {
    this.#inTurn(async () => {
      if (this.#isLeaving) return;
      const record = recordFrom(this.table.view.game, this.edited.position);
      const key = await api.create({ record, practice: true, coach: true });
      this.#isLeaving = true;
      keep(key);
      go(`/t/${key.id}${fragment}`);
    });
  }

  #inTurn(work: () => Promise<void>) {
    this.#work = this.#work.then(work).catch((error) => {
      this.table.picker.popup = { kind: 'refusal', why: this.#inPlayersWords(explain(error)) };
    });
  }

  /** The engine names a position's fields, which a player has never seen. */
  #inPlayersWords(why: Message): Message {
    const [field] = String(why.args.field).split('.');
    const code = [`edit_${field}_${why.args.other}`, `edit_${field}`, `edit_${why.code}`].find(
      (code) => this.table.box.words.has(`error-${code}`),
    );
    return code ? { ...why, code } : why;
  }

  #show(edited: Edited) {
    this.edited = edited;
    this.table.playback.show({ ...edited, log: [], lineups: [] });
    // So that a reload, or the way back from a game, finds it again.
    if (route.path.startsWith('/edit/')) replace(route.path + positionFragment(edited.position));
  }
}

function positionInLink(game: string): Record<string, unknown> {
  const text = new URLSearchParams(location.hash.slice(1)).get('position');
  try {
    return { ...JSON.parse(text ?? '{}'), game };
  } catch {
    throw new Refused(404, { code: 'link_cut_short', args: {} });
  }
}

export async function openEditor(game: string): Promise<PositionEditor> {
  const [box, edited] = await Promise.all([
    openBox(game),
    api.edit({ position: positionInLink(game) }),
  ]);
  const key = await scratchTable('editor', { record: recordFrom(game, edited.position) });
  return new PositionEditor(box, edited, key, await api.table(key.id));
}
