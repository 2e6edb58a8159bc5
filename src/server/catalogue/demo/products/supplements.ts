import type { DemoProduct } from '../demo-product.ts';

export const SUPPLEMENTS: readonly DemoProduct[] = [
  {
    slug: 'dog-joints',
    name: 'Comprimés articulations chien Hakim',
    description:
      "Glucosamine, chondroïtine et moule verte accompagnent les chiens âgés ou sportifs. Donnez un comprimé par jour pour 15 kg, en cure de deux mois. Si votre chien boite, consultez d'abord un vétérinaire.",
    category: ['Chien', 'Compléments alimentaires'],
    sizes: [
      ['60 comprimés', 46],
      ['120 comprimés', 82],
    ],
    stock: 15,
    ratings: [5, 4],
  },
  {
    slug: 'dog-salmon-oil',
    name: 'Huile de saumon pour chien Kerkena',
    description:
      'Une huile riche en oméga 3, pour une peau souple et un poil brillant. Une pression de pompe pour 5 kg suffit, sur le repas. Gardez le flacon au frais après ouverture.',
    category: ['Chien', 'Compléments alimentaires'],
    sizes: [
      ['250 ml', 29.9],
      ['500 ml', 49.9],
    ],
    stock: 22,
    promotion: 10,
    ratings: [5, 5, 5],
  },
  {
    slug: 'puppy-calcium',
    name: 'Calcium et vitamines chiot Hakim',
    description:
      "Une poudre qui équilibre les repas faits maison pendant la croissance. Elle est inutile avec des croquettes complètes. Demandez la dose à votre vétérinaire, selon la race et l'âge.",
    category: ['Chien', 'Compléments alimentaires'],
    sizes: [['200 g', 27.5]],
    stock: 17,
  },
  {
    slug: 'dog-dental-sticks',
    name: 'Bâtonnets dentaires chien Sloughi',
    description:
      "Leurs cannelures frottent les dents pendant que le chien mâche. Offrez-en un par jour, après le repas, aux chiens de plus de 10 kg. Le persil et la menthe rafraîchissent l'haleine.",
    category: ['Chien', 'Compléments alimentaires'],
    sizes: [
      ['7 bâtonnets', 9.9],
      ['28 bâtonnets', 32.9],
    ],
    stock: 48,
    ratings: [4, 5, 3],
  },
  {
    slug: 'cat-malt-paste',
    name: 'Pâte au malt anti-boules de poils Hakim',
    description:
      'Cette pâte aide les poils avalés à suivre leur chemin. Déposez-en 3 cm par jour sur la patte ou sur le repas, surtout pendant la mue. La plupart des chats la prennent comme une friandise.',
    category: ['Chat', 'Compléments alimentaires'],
    sizes: [['100 g', 19.9]],
    stock: 28,
    ratings: [5, 4, 5],
  },
  {
    slug: 'kitten-milk',
    name: 'Lait maternisé chaton Hakim',
    description:
      "Un lait en poudre pour les chatons orphelins ou les portées nombreuses, de la naissance au sevrage. Diluez une mesure dans deux mesures d'eau tiède. La mesure et un petit biberon sont dans le pot.",
    category: ['Chat', 'Compléments alimentaires'],
    sizes: [['200 g', 34.5]],
    stock: 2,
    ratings: [5, 5],
  },
  {
    slug: 'cat-vitamin-treats',
    name: 'Bouchées vitaminées chat Dar Minou',
    description:
      'Des coussinets croquants au cœur fondant, avec de la biotine et de la taurine. Dix bouchées par jour suffisent à récompenser un chat adulte. Le sachet se referme.',
    category: ['Chat', 'Compléments alimentaires'],
    sizes: [['60 g', 6.9]],
    stock: 55,
    promotion: 25,
    ratings: [4, 4],
  },
  {
    slug: 'cat-grass',
    name: 'Herbe à chat à semer Dar Minou',
    description:
      "Une barquette d'orge prête à arroser, qui lève en une semaine près d'une fenêtre. Les jeunes pousses apportent des fibres et détournent le chat de vos plantes.",
    category: ['Chat', 'Compléments alimentaires'],
    price: 7.9,
    stock: 34,
    ratings: [4, 5],
  },
];
