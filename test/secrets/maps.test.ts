import sharp from 'sharp';
import { expect, test } from 'vitest';
import { player, REFEREE, SPECTATOR } from '../../src/engine/people.ts';
import { openCampaigns } from '../support/campaigns.ts';
import { plainImage } from '../support/images.ts';

const GAMES = {
  'mass-combat': {
    script:
      'add player Ann\nadd colony Wild: ruler 9, population 90,000\ngive Wild army Orcs: 100 Regular Soldier 2\nopen battle Ford: 4 by 4\ndeploy Orcs for Attackers at D1\nreveal Orcs',
    piece: 'wild/orcs',
  },
  annulus: {
    script: 'add player Ann\nadd creature Orc: size 5\nstart session\nstart fight on 4 by 4\nplace Orc at D1',
    piece: 'c1',
  },
};

/** Green, with a red secret in the top right cell and another in the margin beyond the grid. */
async function secretMap() {
  const red = await plainImage('red', 30, 30);
  const secrets = [
    { input: red, left: 320, top: 50 },
    { input: red, left: 100, top: 440 },
  ];
  return sharp(await plainImage('lime', 400, 500))
    .composite(secrets)
    .png()
    .toBuffer();
}

async function coloursIn({ bytes }) {
  const pixels = await sharp(bytes).removeAlpha().raw().toBuffer();
  const found = new Set();
  for (let at = 0; at < pixels.length; at += 3) {
    if (pixels[at] > pixels[at + 1] + 60) found.add('red');
    if (pixels[at + 1] > pixels[at] + 60) found.add('green');
  }
  return [...found].sort();
}

test.each(Object.keys(GAMES))('in %s, a player fetches nothing that fog covers', async (rules) => {
  const { script, piece } = GAMES[rules];
  const campaign = await (await openCampaigns({ rulesets: undefined })).create({ name: 'Fog', rules });
  const say = (text) => campaign.submit(REFEREE, { text });
  await say(script);
  const ann = player((await campaign.seats())[0].id);
  const map = await campaign.images.add(REFEREE, 'large', await secretMap());
  const face = await campaign.images.add(REFEREE, 'small', await plainImage('blue'));
  const picture = { image: map.hash, left: 0, top: 0, right: 1, bottom: 0.8 };
  await campaign.submit(REFEREE, { command: { type: 'picture', picture, fog: true } });
  await campaign.submit(REFEREE, { command: { type: 'portrait', piece, image: face.hash } });
  const seenBy = async (viewer) => coloursIn(await campaign.images.read(viewer, map.hash));
  expect([await seenBy(ann), await seenBy(REFEREE)]).toEqual([[], ['green', 'red']]);

  await say('unfog everything\nfog D1');
  expect([await seenBy(ann), await seenBy(SPECTATOR)]).toEqual([['green'], ['green']]);
  await expect(campaign.images.read(ann, face.hash)).rejects.toThrow('no such image');

  await say('unfog D1');
  expect(await seenBy(ann)).toEqual(['green', 'red']);
  expect((await campaign.images.read(ann, face.hash)).isWhole).toBe(true);
});

const SCOUTING = {
  'mass-combat': {
    script: `add colony Home: ruler 9, population 90,000, run by Ann
      give Home army Foot: 100 Regular Soldier 2
      deploy Foot for Defenders at A1
      automate Attackers
      fog A3
      hide Orcs
      begin
      move first`,
    moves: ['move Foot to A2', 'move Foot to A3', 'move Foot to D1'],
  },
  annulus: {
    script: 'add creature Scout for Ann: size 5\nplace Scout at C1\nfog C2\nhide Orc\nbegin',
    moves: ['move to B1', 'move to C2', 'move to D1'],
  },
};

test.each(Object.keys(GAMES))('in %s, a player cannot scout for nothing by taking a move back', async (rules) => {
  const campaign = await (await openCampaigns({ rulesets: undefined })).create({ name: 'Undo', rules, seed: 'scouts' });
  await campaign.submit(REFEREE, { text: `${GAMES[rules].script}\n${SCOUTING[rules].script}` });
  const ann = player((await campaign.seats())[0].id);
  const [plain, ...revealing] = SCOUTING[rules].moves;
  await campaign.submit(ann, { text: plain });
  await campaign.undo(ann);
  for (const text of revealing) {
    await campaign.submit(ann, { text });
    await expect(campaign.undo(ann), text).rejects.toThrow('brought something to light');
    await campaign.undo(REFEREE, { entry: (await campaign.nextUndo(REFEREE)).entry });
  }
});
