const place = (row: number, column: string): string => `Colonne « ${column} », ligne ${row}`;

const OPTIONS = {
  promo: {
    percent: 'Un pourcentage de remise',
    fraction: 'Une fraction : 0,15 pour 15 %',
    price: 'Le prix à payer',
    amount: 'La somme à déduire',
  },
  prices: { dinars: 'En dinars', millimes: 'En millimes' },
  stocks: {
    thousands: 'Des milliers : 1,200 vaut 1200',
    decimals: 'Des décimales : 12,000 vaut 12',
  },
} as const;

export const importQuestionMessages = {
  titles: {
    rate: 'Taux de change, en dinars',
    promo: 'Que donne la colonne des promotions ?',
    prices: 'Comment sont écrits les prix sans virgule ?',
    stocks: 'Que sépare le point ou la virgule des stocks ?',
  },
  options: OPTIONS,
  doubts: {
    foreign: (currency: string) => `les prix sont en ${currency}, et non en dinars.`,
    promo: (text: string) => `« ${text} » peut se lire de plusieurs façons.`,
    millimes: (text: string, meant: string) =>
      `« ${text} » peut valoir ${text} dinars, ou ${meant}.`,
    stock: (text: string) => `« ${text} » peut se lire de deux façons.`,
  },
  doubt: (row: number, column: string, doubt: string) => `${place(row, column)} : ${doubt}`,

  heading: (count: number) =>
    count > 1 ? 'Ce fichier demande quelques précisions' : 'Ce fichier demande une précision',
  rateHint: 'Écrivez ce que vaut une unité de cette monnaie, ou 1 si les montants sont en dinars.',
  notARate: 'Donnez le taux en dinars, par exemple 3,4.',
  unanswered: 'Choisissez une réponse.',
  pending: 'Une question attend votre réponse',
  choiceNeeded: (doubts: readonly string[]) =>
    `${doubts.join(' ')} Rien n'est importé sans votre choix.`,

  answered: (title: string, answer: string) => `${title} Votre choix : « ${answer} ».`,
  converted: (rate: string) => `Les prix sont convertis en dinars, au taux de ${rate}.`,
} as const;
