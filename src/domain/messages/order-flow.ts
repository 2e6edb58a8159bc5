import { counted } from './counted.ts';

const orders = (count: number): string => counted(count, 'commande');

export const orderFlowMessages = {
  title: 'Vos commandes sur ce schéma',
  intro: "Depuis l'ouverture de la boutique. La moitié des commandes attend moins que la médiane.",
  states: 'Dans chaque état',
  transitions: 'À chaque passage',
  orders,
  ends: (from: string, to: string): string => `${from} → ${to}`,
  passage: (count: number, median: string): string => `${orders(count)} · médiane ${median}`,
  refresh: 'Actualiser',
  units: { day: 'j', hour: 'h', minute: 'min', second: 's' },
} as const;
