// Nothing here knows a place on the screen or a script id.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {Phone} from './support/phone.js';
import {serveSite} from './support/site.js';

test('the starter quest is played through roles, names and keys alone', async (t) => {
  const phone = await Phone.open(t, `${(await serveSite(t)).url}?seed=1`);
  const {page} = phone;
  const button = (name) => page.getByRole('button', {name, disabled: false}).first();
  const choose = async (...names) => {
    for (const name of names) {
      await phone.until(`the button ${name}`, () => button(name).count());
      await button(name).press('Enter');
      await phone.answered();
    }
  };
  // A screen reader also says what gets the focus.
  await page.evaluate(() => addEventListener('focusin', ({target}) => window.news.push(target.textContent)));
  const hears = (words) => phone.waitForNews(words);

  await page.getByRole('textbox', {name: 'Type a nickname'}).fill('Mia');
  await choose('Portrait 4');
  assert.equal(await page.getByRole('button', {pressed: true}).textContent(), 'Portrait 4');
  await page.getByRole('textbox').press('Enter');
  await choose('Got it!', 'Skip', 'Moon', 'Start', 'Open');
  await hears('Somebody has pinched the moon');

  await choose('Onward!');
  await hears('to the north-east');
  await choose('Go there', 'Open', 'Ask me!', 'A wolf with four toes');
  await hears('Not quite');
  await choose('A troll with three toes');
  await hears('That\'s right!');
  await choose('Next question');
  await page.getByRole('textbox', {name: 'Type your answer'}).waitFor();
  await page.keyboard.type('cheese\n');
  await choose('Onward!', 'ghost', 'ghost', 'Start looking', 'The eye');
  await hears('Cold');
  for (let step = 0; step < 3; step += 1) await page.keyboard.press('ArrowRight');
  await hears('Hot!');
  await page.keyboard.press('ArrowRight');
  await choose('Look!');
  await hears('You found it!');

  await choose('Onward!', 'Go there', 'Open', 'Fight!');
  await hears('Grumble has a trick');
  await choose('Fight!');
  await page.getByRole('button', {name: /^You, life \d+, \d+ star/}).waitFor();
  const over = button(/^Onward!$/);
  for (await phone.settled(); (await over.count()) === 0; await phone.settled()) {
    // Monsters before the power and no spells, so that nothing is aimed at the wrong side.
    const moves = ['Try again', 'Fight!', /can be aimed at$/, /, attack \d+, .*ready$/, /^Power.*ready$/, 'End turn'];
    const offered = await Promise.all(moves.map((name) => button(name).count()));
    if (offered.includes(1)) await choose(moves[offered.indexOf(1)]);
  }
  await choose('Onward!', 'Onward!', 'Go there', 'Open', 'Ask me!', 'Pickles', 'Next question', 'It only mirrors the sun', 'Onward!', 'Go there', 'Open', 'Onward!');
  await hears('Quest complete!');
});
