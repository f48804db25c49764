// A variant as a link, as a challenge, and as a file.
import { ask, Refused } from '../../base/backend.js';
import { LARGEST_RATINGS_FILE, ORIGINAL_START } from '../../base/catalogue.js';
import { button, h, setAttributes } from '../../base/dom.js';
import { t } from '../../base/i18n.js';
import { challengeSubject, drawNumber } from '../../parts/challenge/words.js';
import { saveLink } from '../../parts/files/save.js';
import { decode } from '../../parts/library/decode.js';
import { linkBox } from '../../parts/links/link-box.js';
import { shareButton } from '../../parts/share/button.js';
import { openDialog } from '../../parts/shell/dialog.js';
import { workshopAddress } from '../../parts/study/workshop-address.js';

/** @import { Workshop } from '../../base/types.js' */

/** @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_RATINGS_FILE) {
    throw new Refused({ error: 'bad_ratings', cause: 'ratings_size', message: file.name });
  }
  return decode(file);
}

/** @param {(toml: Promise<string>) => void} onLoad */
export function createKeeping(onLoad) {
  let code = '';
  let isChanged = false;
  const picker = h('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) {
      onLoad(
        textOf(file).finally(() => {
          picker.value = '';
        }),
      );
    }
  });
  const showLink = () =>
    openDialog(t('workshop.link'), h('div.sharing', linkBox(workshopAddress(code).slice(1))));
  const save = saveLink('ratings.toml', { 'data-action': 'save' }, t('workshop.save'));
  const link = button({ 'data-action': 'link', onclick: showLink }, t('share.tab.link'));
  const number = drawNumber();
  async function setChallenge() {
    const { board } = await ask('replay', { position: ORIGINAL_START, turns: [] });
    return [
      challengeSubject({
        number,
        week: null,
        side: 'left',
        board,
        headStart: 0,
        variant: isChanged ? code : null,
      }),
    ];
  }
  const challenge = shareButton(setChallenge, { 'data-action': 'set-challenge' });
  challenge.textContent = t('challenge.set');
  const buttons = [
    link,
    challenge,
    save,
    button({ onclick: () => picker.click() }, t('workshop.load')),
  ];
  return {
    el: h('div.button-row', buttons, picker),
    /**
     * While a number is refused, there is no variant to hand on.
     * @param {boolean} refused
     */
    block(refused) {
      link.disabled = refused;
      challenge.disabled = refused;
      setAttributes(save, { 'aria-disabled': refused, ...(refused && { href: null }) });
    },
    /** @param {Workshop} view */
    show(view) {
      code = view.code;
      isChanged = view.values.some((value, index) => value !== view.originals[index]);
      save.href = `data:application/toml,${encodeURIComponent(view.toml)}`;
    },
  };
}
