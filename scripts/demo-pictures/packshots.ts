// Which template draws each demo product, by slug.
import { icon, mascot } from './artwork.ts';
import {
  byrsa,
  darMinou,
  galite,
  hakim,
  kerkena,
  type Look,
  maknine,
  nesri,
  sloughi,
} from './brands.ts';
import type { Label } from './label.ts';
import { box, clipped, group, line, tag } from './svg.ts';
import { aquarium, cage } from './templates/habitats.ts';
import { FLAKES, KIBBLE, PEBBLES, SEEDS, SMALL_KIBBLE, TABLETS } from './templates/heap.ts';
import { catBed, catTree, ceramicBowl, dogBed, steelBowl } from './templates/home.ts';
import { bottle, carton, jar, smallTin, tallTin, tube } from './templates/rigid-packs.ts';
import { bag, pouch } from './templates/soft-packs.ts';
import { ball, bone, brush, mouse } from './templates/toys.ts';
import { carrier, catCollar, dogCollar, leash } from './templates/walking.ts';

const DOG = 'labrador-head';
const CANARY =
  line('M-90 56H90', '#7a5a3c', 7) + group('translate(0 46) scale(1.25)', mascot('bird'));
const BUDGIE = tag('g', { style: 'filter: hue-rotate(30deg) saturate(0.7)' }, CANARY);
const PARROT = clipped(
  box(-80, -62, 170, 160, 26),
  group('translate(0 20)', icon('parrot-head', 164, '#c9372c')),
);
const GOLDFISH = group('translate(18 0) scale(1.9)', mascot('fish'));
const ANGELFISH = icon('tropical-fish', 170, '#16366e');
const TUB = { radius: 206, height: 540 };
const POT = { radius: 290, height: 340 };

function label(look: Look, title: string, detail: string): Label {
  return { look, title, detail };
}

/** Each is given the colour to draw, which only products sold in several colours use. */
export const PACKSHOTS: Record<string, (color: string) => string> = {
  'dog-kibble-lamb': () =>
    bag(label(byrsa('#6d1f32', DOG), 'Chien adulte', 'Agneau et riz'), KIBBLE),
  'puppy-kibble': () =>
    bag(label(sloughi('#e8901c'), 'CHIOT', 'Croquettes au poulet'), SMALL_KIBBLE),
  'dog-kibble-large': () =>
    bag(label(sloughi('#c9372c'), 'GRAND CHIEN', 'Croquettes au bœuf'), KIBBLE),
  'dog-kibble-small': () =>
    pouch(label(byrsa('#1d5243', DOG), 'Petit chien', 'Croquettes au canard'), SMALL_KIBBLE),
  'dog-kibble-senior': () =>
    bag(label(kerkena('#1f8a93', DOG), 'Chien senior', 'Croquettes à la sardine'), KIBBLE),
  'kitten-kibble': () =>
    bag(label(darMinou('#dd5286'), 'Chaton', 'Croquettes au poulet'), SMALL_KIBBLE),
  'cat-kibble-neutered': () =>
    bag(label(byrsa('#203f80', 'cat'), 'Chat stérilisé', 'Croquettes au saumon'), SMALL_KIBBLE),
  'cat-kibble-tuna': () =>
    bag(label(kerkena('#d25a32', 'feline'), 'Chat adulte', 'Croquettes au thon'), SMALL_KIBBLE),
  'cat-kibble-indoor': () =>
    bag(label(darMinou('#27988a'), "Chat d'intérieur", 'Croquettes à la dinde'), SMALL_KIBBLE),
  'cat-kibble-grain-free': () =>
    pouch(label(byrsa('#54306e', 'cat'), 'Sans céréales', 'Croquettes au lapin'), SMALL_KIBBLE),

  'dog-pate-beef': () => tallTin(label(sloughi('#c9372c'), 'PÂTÉE', 'Bœuf et carottes')),
  'dog-terrine-lamb': () => tallTin(label(byrsa('#1d5243', DOG), 'Terrine', 'Agneau et romarin')),
  'puppy-mousse': () => smallTin(label(sloughi('#2a7fd0'), 'MOUSSE CHIOT', 'Au poulet')),
  'dog-pouches': () => pouch(label(byrsa('#8a3d1c', DOG), 'Mijoté', 'Volaille en sauce')),
  'dog-pate-fish': () =>
    tallTin(label(kerkena('#1f8a93', DOG), 'Pâtée légère', 'Poisson blanc et riz')),
  'cat-pate-tuna': () =>
    smallTin(label(kerkena('#d25a32', 'feline'), 'Pâtée', 'Thon et crevettes')),
  'kitten-pate': () => smallTin(label(darMinou('#dd5286'), 'Pâtée chaton', 'Au poulet')),
  'cat-pouches-salmon': () => pouch(label(darMinou('#ea7248'), 'Émincés', 'Saumon en gelée')),
  'cat-fillets-sardine': () =>
    smallTin(label(kerkena('#2a7fd0', 'cat'), 'Filets de sardine', 'Au bouillon')),
  'cat-pouches-duck': () =>
    pouch(label(byrsa('#17586b', 'cat'), 'Chat stérilisé', 'Canard en sauce')),

  'dog-joints': () =>
    jar(label(hakim('#1f74b8', DOG), 'Articulations', 'Comprimés pour chien'), {
      ...TUB,
      contents: TABLETS,
    }),
  'dog-salmon-oil': () =>
    bottle(label(kerkena('#e2704a', DOG), 'Huile de saumon', 'Peau et pelage'), 'pump', '#b5601a'),
  'puppy-calcium': () =>
    jar(label(hakim('#dd7a1e', DOG), 'Calcium', 'Et vitamines, pour chiot'), TUB),
  'dog-dental-sticks': () => carton(label(sloughi('#2c9560'), 'DENTAIRE', 'Bâtonnets à mâcher')),
  'cat-malt-paste': () =>
    tube(label(hakim('#9a5a26', 'cat'), 'Pâte au malt', 'Anti-boules de poils')),
  'kitten-milk': () => jar(label(hakim('#cf4f86', 'cat'), 'Lait maternisé', 'Pour chaton'), TUB),
  'cat-grass': () => carton(label(darMinou('#4f9a45'), 'Herbe à chat', 'Barquette à semer')),
  'cat-vitamin-treats': () =>
    pouch(label(darMinou('#7a55b8'), 'Bouchées', 'Vitaminées'), SMALL_KIBBLE),

  'dog-shampoo': () =>
    bottle(label(nesri('#d9772b', DOG), 'Shampooing', "Fleur d'oranger"), 'pump', '#eaa94e'),
  'dog-detangler': () =>
    bottle(label(nesri('#3f8f7c', DOG), 'Démêlant', 'Au jasmin'), 'spray', '#9ccfbf'),
  'dog-paw-balm': () =>
    jar(label(nesri('#6f8a35', DOG), 'Baume coussinets', "À l'huile d'olive"), POT),
  'dog-brush': brush,
  'dog-toothpaste': () => tube(label(hakim('#149a96', DOG), 'Dentifrice', 'Goût volaille')),
  'cat-litter': () =>
    bag(label(nesri('#6c63b5', 'cat'), 'Litière', 'Agglomérante, au jasmin'), {
      ...PEBBLES,
      size: 6,
    }),
  'cat-plant-litter': () =>
    carton(label(nesri('#6f8a35', 'feline'), 'Litière végétale', "Aux noyaux d'olive")),
  'cat-dry-shampoo': () =>
    bottle(label(nesri('#c95583', 'cat'), 'Shampooing', 'Sans rinçage'), 'pump', '#efb5c6'),
  'cat-eye-lotion': () =>
    bottle(label(hakim('#3d68c9', 'cat'), 'Lotion', 'Yeux et oreilles'), 'cap', '#e4ebf5'),

  'dog-collar': dogCollar,
  'dog-leash': leash,
  'dog-bed': dogBed,
  'dog-bowl': steelBowl,
  'dog-ball': ball,
  'dog-bone-toy': bone,
  'cat-tree': catTree,
  'cat-bowl': ceramicBowl,
  'cat-collar': catCollar,
  'cat-mouse-toy': mouse,
  'cat-carrier': carrier,
  'cat-cushion': catBed,

  'fish-flakes': () =>
    jar(label(galite('#1565b8', ANGELFISH), 'FLOCONS', 'Poissons tropicaux'), {
      ...TUB,
      contents: FLAKES,
    }),
  'goldfish-pellets': () =>
    jar(label(galite('#d9552b', GOLDFISH), 'GRANULÉS', 'Poissons rouges'), {
      ...TUB,
      contents: { ...FLAKES, size: 6, roundness: 1 },
    }),
  aquarium,
  'water-conditioner': () =>
    bottle(
      label(galite('#0f8fa3', ANGELFISH), 'EAU SAINE', "Conditionneur d'eau"),
      'cap',
      '#1c6fb5',
    ),
  'aquarium-gravel': () =>
    pouch(label(galite('#27508f', GOLDFISH), 'GRAVIER', 'Quartz naturel'), PEBBLES),
  'canary-seeds': () =>
    bag(label(maknine('#b8452a', CANARY), 'Canaris', 'Mélange de graines'), SEEDS),
  'budgie-seeds': () =>
    carton(label(maknine('#2f7a52', BUDGIE), 'Perruches', 'Mélange de graines')),
  'parrot-mix': () =>
    pouch(label(maknine('#1f5c9e', PARROT), 'Perroquets', 'Fruits et graines'), {
      ...SEEDS,
      size: 12,
    }),
  'bird-sand': () =>
    pouch(label(maknine('#1f7f86', CANARY), 'Sable anisé', 'Fond de cage'), {
      ...PEBBLES,
      size: 5,
    }),
  'bird-cage': cage,
  'bird-egg-food': () =>
    jar(label(maknine('#b06f12', CANARY), 'Pâtée aux œufs', 'Mue et élevage'), POT),
};
