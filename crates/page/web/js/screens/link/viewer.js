// The game in a link, to page through from its start. It shows no later turn and no advice.

import { ask } from '../../base/backend.js';
import { fill, h, onceButton, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { recordedEnding } from '../../base/recorded-ending.js';
import {
  endingText,
  gainsText,
  playerNames,
  resultText,
  seatingOf,
  stepsText,
} from '../../base/words.js';
import { challengeLink } from '../../parts/challenge/ending.js';
import { withHelp } from '../../parts/challenge/help.js';
import { lineSubject, positionSubject } from '../../parts/links/subjects.js';
import { shareButton } from '../../parts/share/button.js';
import { showError } from '../../parts/shell/notices.js';
import { addressOf } from '../../parts/study/address.js';
import { createDesk } from '../../parts/study/desk.js';
import { createPager } from '../../parts/study/pager.js';
import { createPlayOn } from '../../parts/study/play-on.js';
import { placeIn, turnsOf } from '../../parts/study/replay.js';
import { variantLink } from '../../parts/study/workshop-address.js';

/** @import { Linked } from '../../base/types.js' */

/** @type {(linked: Linked) => string | null} */
function ending(linked) {
  const game = { ...seatingOf(linked), ...recordedEnding(linked) };
  return game.result && `${resultText(game)} · ${endingText(game)}`;
}

/**
 * @type {(root: HTMLElement, link: {code: string, linked: Linked}, signal: AbortSignal) => void}
 */
export function showLinkedGame(root, { code, linked }, signal) {
  const turns = turnsOf(linked);
  const names = playerNames(seatingOf(linked));
  let at = 0;
  const desk = createDesk(linked.board.rows, names);
  const pager = createPager(show, signal);
  const playOn = createPlayOn(signal, (start) => withHelp(linked.challenge, start));
  const analyse = () => withHelp(linked.challenge, () => location.assign(analysisAddress()));
  const toAnalysis = onceButton(analyse, { 'data-action': 'analyse' }, t('review.analyse'));
  const toEnd = onceButton(() => show(turns.length), { 'data-action': 'to-end' }, t('link.toEnd'));

  /** Imports the game first, since only a stored game can be reviewed. */
  async function review() {
    const { ids } = await ask('import', { text: `#/g/${code}` }, { once: true });
    if (!signal.aborted) location.assign(`#/review/${ids[0]}`);
  }

  const whole = lineSubject(
    linked,
    {
      players: linked.players,
      resigned: linked.resigned ?? undefined,
      onTime: linked.onTime,
      decided: linked.decided ?? undefined,
      variant: linked.variant ?? undefined,
      lots: linked.lots ?? undefined,
    },
    names,
  );
  const tools = [
    turns.length > 0 &&
      onceButton(() => review().catch(showError), { 'data-action': 'review' }, t('home.review')),
    toAnalysis,
    variantLink(linked),
    linked.challenge && challengeLink(linked.challenge),
    shareButton(() => [
      ...(turns.length > 0 ? [whole] : []),
      positionSubject(placeIn(linked, at).position),
    ]),
  ];
  const title = h('h1', turns.length > 0 ? t('game.title', names) : t('share.kind.position'));
  const el = desk.frame({
    kind: 'study linked',
    remarks: [h('section.linked-tools', title, h('div.button-row', tools))],
    controls: turns.length > 0 ? [pager.el, toEnd] : [],
    side: [playOn.el],
  });

  /** What the last turn on the board did. */
  function story() {
    const last = turns[at - 1];
    const { toPlay } = placeIn(linked, at).position;
    if (!last) {
      return turns.length > 0
        ? t('link.begin')
        : toPlay && t('game.turnOf', { name: names[toPlay] });
    }
    const { round, campaign } = linked.history.find((each) => each.turns[1] === last) ?? {};
    const gains =
      round && campaign && t('game.recap', { round, gains: gainsText(campaign, names) });
    return [`${names[last.side]}: ${stepsText(last.steps)}.`, gains && `${gains}.`]
      .filter(Boolean)
      .join(' ');
  }

  /** @param {number} index */
  function show(index) {
    at = index;
    const { position, trace } = placeIn(linked, at);
    setAttributes(el, { 'data-at': at });
    desk.show(position, { trace });
    desk.prompt.say((at === turns.length && ending(linked)) || story() || '');
    pager.set(at, turns.length, t('analysis.place', { at, total: turns.length }));
    playOn.show(position);
  }

  function analysisAddress() {
    return addressOf({
      position: whole.request.position,
      turns: turns.map(({ text }) => text),
      at,
    });
  }

  fill(root, el);
  show(0);
}
