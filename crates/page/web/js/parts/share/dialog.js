// The one dialog by which a game, a position or a puzzle is handed on.

import { ask } from '../../base/backend.js';
import { SIDES } from '../../base/catalogue.js';
import { zone } from '../../base/days.js';
import { button, fill, h, latestOnly, settling } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { errorText } from '../../base/words.js';
import { challengeSubject } from '../challenge/words.js';
import { save, saveLink } from '../files/save.js';
import { keepingNote } from '../library/keeping.js';
import { sheetButton, textField } from '../links/copy.js';
import { linkBox } from '../links/link-box.js';
import { caption, puzzleSubject } from '../links/subjects.js';
import { showPostLink } from '../post/sending.js';
import { askProgress } from '../progress/progress.js';
import { openDialog } from '../shell/dialog.js';
import { radioGroup } from '../shell/fields.js';
import { diagram } from './diagram.js';
import { picture } from './picture.js';

/** @import { Child } from '../../base/dom.js' */
/** @import { Subject } from '../links/subjects.js' */

/**
 * Inside a block of code, a forum leaves a record as it is.
 * @type {Record<'plain' | 'forum' | 'markdown', (text: string) => string>}
 */
const WRAPS = {
  plain: (text) => text,
  forum: (text) => `[code]\n${text}[/code]\n`,
  markdown: (text) => `\`\`\`text\n${text}\`\`\`\n`,
};

/**
 * The challenge that a game is an attempt at. Of any other game against Classic, its start, side
 * and opponent under the game's own number.
 * @param {Subject['game']} game
 */
async function challengeOf(game) {
  if (game?.challenge) return challengeSubject(game.challenge);
  const side = SIDES.find((side) => game?.faces[side]);
  const board = game?.history[0]?.start;
  if (!game || !side || !board?.lastWord) return null;
  const number = await ask('challengeNumber', { id: game.id }, { patient: true });
  const { headStart, variant } = game;
  return challengeSubject({ number, week: null, side, board, headStart, variant });
}

/**
 * The given subjects, and the puzzles and challenges that can be made of them.
 * @param {Subject[]} given
 */
export async function allSubjects(given) {
  // Any position may be offered as a puzzle. Whether it makes one is found out when that is chosen.
  const positions = given.filter(({ kind }) => kind === 'position');
  const puzzles = positions.map(({ board }) => ({ ...puzzleSubject(board), isUnchecked: true }));
  const games = given.filter(({ kind }) => kind === 'game');
  const challenges = await Promise.all(games.map(({ game }) => challengeOf(game)));
  return [...given, ...puzzles, ...challenges.filter((challenge) => challenge !== null)];
}

/**
 * Warns that a shared link only shows a game by post, and offers the link that continues it.
 * @param {Subject['game']} game
 */
function postNote(game) {
  if (!game?.link || game.seats.length === 0) return null;
  const send = button(
    { 'data-action': 'post-link', onclick: () => showPostLink(game) },
    t('post.send'),
  );
  return h('div.share', { 'data-notice': 'post' }, h('p.warning', t('share.notByPost')), send);
}

/**
 * @type {Record<'link' | 'picture' | 'text' | 'record', (subject: Subject) => Promise<Child[]>>}
 */
const FORMS = {
  async link({ kind, request, line, game }) {
    const { code } = await askProgress('share', request);
    const box = linkBox(
      `/g/${code}`,
      line ? (link) => textField(`${line}\n${link}`, t('share.tab.link')) : undefined,
    );
    const open =
      kind === 'challenge' &&
      h('a.button', { href: `#/g/${code}`, 'data-action': 'open-challenge' }, t('challenge.open'));
    return [h('p.note', t(`share.note.${kind}`)), box, open, postNote(game)];
  },
  async picture(subject) {
    const { url, file } = await picture(subject);
    const saving = saveLink(
      file.name,
      { 'data-action': 'download', href: url },
      t('share.savePicture'),
    );
    return [
      h('img', { src: url, alt: caption(subject) }),
      h('div.button-row', saving, sheetButton({ files: [file] })),
    ];
  },
  async text(subject) {
    const { code } = await askProgress('share', subject.request);
    const box = h('div');
    /** @param {'chat' | 'forum'} style */
    const draw = (style) =>
      fill(
        box,
        linkBox(`/g/${code}`, (link) =>
          textField(diagram(subject, style, link), t('share.tab.text')),
        ),
      );
    const options = /** @type {const} */ (['forum', 'chat']).map((value) => ({
      value,
      label: t(`share.for.${value}`),
    }));
    draw('forum');
    return [
      radioGroup('style', { legend: t('share.for'), options, quiet: true }, 'forum', draw),
      box,
      postNote(subject.game),
    ];
  },
  async record({ game, request }) {
    // A challenge's game is written as its link has it, so that the record counts as an entry.
    const text =
      game && !game.lots
        ? await ask('record', { id: game.id, zone: zone() })
        : (await askProgress('share', request)).record;
    const box = h('div');
    const download = button(
      { 'data-action': 'download', onclick: () => save([text], `${game?.id ?? 'game'}.fzg`) },
      t('export.download'),
    );
    /** @param {keyof typeof WRAPS} wrap */
    const draw = (wrap) => fill(box, textField(WRAPS[wrap](text), t('export.text'), download));
    const options = /** @type {(keyof typeof WRAPS)[]} */ (Object.keys(WRAPS)).map((value) => ({
      value,
      label: t(`share.wrap.${value}`),
    }));
    draw('plain');
    return [
      game?.hasSecret && h('p.warning.private', t('export.secret')),
      radioGroup('wrap', { legend: t('share.for'), options, quiet: true }, 'plain', draw),
      box,
      game && keepingNote(),
    ];
  },
};

/** @param {Subject[]} subjects */
export function openShare(subjects) {
  const closed = new AbortController();
  const body = h('div.share');
  const nextSignal = latestOnly(closed.signal);
  let [subject] = subjects;
  /** @type {keyof typeof FORMS} */
  let form = 'link';

  async function draw() {
    const signal = nextSignal();
    const shown = subject;
    if (!shown) return;
    fill(body);
    try {
      if (shown.isUnchecked) await ask('puzzle', { position: shown.board.text }, { signal });
      const parts = await FORMS[form](shown);
      if (!signal.aborted) fill(body, parts);
    } catch (error) {
      if (!signal.aborted) fill(body, h('p.warning', { role: 'alert' }, errorText(error)));
    }
  }

  const kinds = subjects.map(({ kind }) => ({ value: kind, label: t(`share.kind.${kind}`) }));
  const forms = /** @type {(keyof typeof FORMS)[]} */ (Object.keys(FORMS)).map((value) => ({
    value,
    label: t(`share.tab.${value}`),
  }));
  const what = radioGroup(
    'subject',
    { legend: t('share.what'), options: kinds, quiet: true },
    subject?.kind,
    (kind) => {
      subject = subjects.find((each) => each.kind === kind) ?? subject;
      draw();
    },
  );
  const how = radioGroup(
    'form',
    { legend: t('share.how'), options: forms, quiet: true },
    form,
    (chosen) => {
      form = chosen;
      draw();
    },
  );
  function showMore() {
    fill(content, subjects.length > 1 && what, how, body);
    settling(content).removeAttribute('data-brief');
    content.querySelector('input')?.focus();
  }
  const more = button(
    { class: 'text-button', 'data-action': 'share-more', onclick: showMore },
    t('share.more'),
  );
  const content = h('div.sharing', { 'data-brief': true }, body, more);
  const dialog = openDialog(t('share.title'), content);
  dialog.addEventListener('close', () => closed.abort());
  draw();
}
