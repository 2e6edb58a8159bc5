// The product and the address that models and drivers share.
import { Failure } from '#domain/shared/failure.ts';

export const BLUE = '#1f5fa8';

/** At −15 %, the sizes cost 16.99 and 63.33. They share a stock of three. */
export const KIBBLE = {
  _id: 'kibble',
  name: 'Croquettes chaton',
  active: true,
  category: ['Chat'],
  promotion: 15,
  sizes: ['400 g', '2 kg'],
  sizesPrices: [19.99, 74.5],
  countInStock: 3,
  images: ['/blue.jpg'],
  imagesColors: [BLUE],
  hasColors: true,
};

export const ADDRESS = {
  name: 'Client',
  lastName: 'Exemple',
  address: "1 rue de l'Exemple",
  city: 'La Marsa',
  postalCode: '2070',
  governorate: '',
  country: 'TN',
  phone: '20 123 456',
  email: 'client@example.com',
  description: '',
};

export const refusal = (status, code, body) => new Failure({ status, code, message: code, body });
