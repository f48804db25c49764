// What is posted goes through real renderers, is copied from the screen or clicked, and is read
// back.
import bbob from '@bbob/html';
import html5 from '@bbob/preset-html5';
import MarkdownIt from 'markdown-it';
import { full as emoji } from 'markdown-it-emoji';
import { marked } from 'marked';
import { expect, test } from './support/fixtures.js';
import { action } from './support/hands.js';
import { storeGame } from './support/play.js';
import { askAs } from './support/server.js';
import { choose, share } from './support/share.js';

const typeset = (options) => new MarkdownIt({ typographer: true, ...options }).use(emoji);
const MARKDOWN = {
  marked: (text) => marked.parse(text),
  'markdown-it': (text) => typeset({ linkify: true }).render(text),
  'markdown-it without links': (text) => typeset({ breaks: true }).render(text),
};
const BBCODE = {
  bbob: (text) =>
    `<div style="white-space: pre-wrap">${bbob(text, html5(), { onlyAllowTags: ['code', 'quote', 'url', 'b', 'i'] })}</div>`,
};
const RENDERERS = { ...MARKDOWN, ...BBCODE };
const POSITION = '..P.:P.../....:..../W..F:.W../...W:P..F 3/4 l 3:1 12:3 alternating';
const TURNS = ['P@e2,e3=W', 'F@f2', 'W@g4', 'P@b2'];

/** What a reader copies from the post, and the addresses that they can click. */
async function posted(page, html) {
  const post = await page.context().newPage();
  await post.setContent(html);
  const [text, links, marks] = await Promise.all([
    post.locator('body').innerText(),
    post.locator('a[href*="#"]').evaluateAll((all) => all.map((link) => link.getAttribute('href'))),
    post.locator('h1, h2, em, table, ul, ol').count(),
  ]);
  await post.close();
  return { text, links, marks };
}

const pasted = (page, text) => askAs(page, 'paste', { text, choices: [] });

async function openShare(page, form) {
  await storeGame(page, { opponent: 'local', position: POSITION, name: '*Zoë*_ :P' }, TURNS);
  await page.addInitScript(() => {
    localStorage['feldzug.links.v1'] = JSON.stringify({ address: 'https://spiele.example/' });
  });
  await page.goto('./#/games/files');
  return (await share(page, form)).locator('textarea');
}

test('a diagram keeps its lines, and leads to its game', async ({ page }) => {
  const field = await openShare(page, 'text');
  for (const style of ['chat', 'forum']) {
    await choose(page, 'style', style);
    await expect(field).toHaveValue(style === 'chat' ? /🟦/ : /\|/);
    const diagram = await field.inputValue();
    const lines = (text) => text.match(/^.*[|🟦].*$/gmu).map((line) => line.trim());
    for (const [name, render] of Object.entries(RENDERERS)) {
      const { text, marks } = await posted(page, render(diagram));
      expect([lines(text), marks], name).toEqual([lines(diagram), 0]);
      expect((await pasted(page, text)).address, name).toBe(diagram.match(/#\/g\/\w+/)[0]);
    }
  }
});

test('a record comes back whole from a block of code, and with its start and its turns from plain text', async ({
  page,
}) => {
  const field = await openShare(page, 'record');
  const record = await field.inputValue();
  const { records, games } = await pasted(page, record);
  expect(games[0].turns).toHaveLength(4);
  for (const [wrap, renderers] of Object.entries({ markdown: MARKDOWN, forum: BBCODE })) {
    await choose(page, 'wrap', wrap);
    for (const [name, render] of Object.entries(renderers)) {
      const { text } = await posted(page, render(await field.inputValue()));
      expect((await pasted(page, text)).records, name).toBe(records);
    }
  }
  for (const [name, render] of Object.entries(RENDERERS)) {
    const read = await pasted(page, (await posted(page, render(record))).text);
    expect(read, name).toMatchObject({
      fault: null,
      questions: [],
      games: [{ board: games[0].board }],
    });
  }
});

test('an address opens the same thing after a forum, and so does one of the first release', async ({
  page,
}) => {
  const early = `#/analysis/${POSITION.replaceAll(' ', '_')}?turns=${TURNS.join(';')}&at=3`;
  await page.goto(`./${early}`);
  await expect(page.locator('.pager')).toContainText('After turn 3 of 4');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/%3A.*at=3/);
  const analysis = new URL(page.url()).hash;
  const workshop = await action(page, 'to-workshop').getAttribute('href');
  await page.goto(`./#/analysis/${POSITION}`);
  const game = (await (await share(page)).locator('.link-field input').inputValue()).replace(
    'feldzug.html',
    '',
  );
  for (const address of [analysis, workshop, game]) {
    expect(address).not.toMatch(/\.\.|[:;_*]|=P/);
    const link = `https://spiele.example/${address}`;
    for (const [name, render] of Object.entries(RENDERERS)) {
      const { text, links } = await posted(page, render(`Look: ${link} and ${link}`));
      expect(new Set(links.length > 0 ? links : text.match(/https:\S+/g)), name).toEqual(
        new Set([link]),
      );
    }
  }
  for (const address of [analysis, early.replace(/\.{2,}/g, '…').replaceAll(':P', '😛')]) {
    await page.goto('about:blank');
    await page.goto(`./${address}`);
    await expect(page.locator('.pager')).toContainText('After turn 3 of 4');
    await expect(action(page, 'to-workshop')).toHaveAttribute('href', workshop);
  }
});

test('the picture has room for the widest names', async ({ page }) => {
  await storeGame(page, { opponent: 'local', name: 'W'.repeat(24) }, ['W@e1']);
  await page.goto('./#/games/files');
  const image = (await share(page, 'picture')).locator('img');
  const colours = await image.evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(image.naturalWidth, 70).getContext('2d');
    pen.drawImage(image, 0, 0);
    const count = (x) => new Set(new Uint32Array(pen.getImageData(x, 0, 30, 70).data.buffer)).size;
    return [0, 45, image.naturalWidth - 30].map(count);
  });
  expect(colours.map((count) => count > 1)).toEqual([false, true, false]);
});
