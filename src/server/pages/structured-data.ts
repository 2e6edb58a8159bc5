import type { Product } from '#api/schema.d.ts';
import { LONE_SIZE, offersOf } from '#domain/catalogue/product.ts';
import type { ShopSettings } from '#domain/settings/settings.ts';
import { decimalsOf, toDinars, type Millimes } from '#domain/shared/money.ts';
import { isOwnPicture, pictureSrc } from '#domain/shared/pictures.ts';
import type { Scene } from './visit.ts';

export const CURRENCY = 'TND';
const SCHEMA = 'https://schema.org';
/** Enough for Facebook's large preview, and light enough for WhatsApp to show it. */
const SHARED_WIDTH = 960;
const GTIN = /^(?:\d{8}|\d{12,14})$/;

/** As JPEG, the one format that every app's preview reads. */
export function sharedPictures(origin: string, pictures: readonly string[]): string[] {
  return pictures
    .filter(isOwnPicture)
    .map((url) => origin + pictureSrc(url.replace(/\.webp$/, '.jpg'), SHARED_WIDTH));
}

export function decimalPrice(amount: Millimes, { priceDecimals }: ShopSettings): string {
  return toDinars(amount).toFixed(decimalsOf(amount, priceDecimals));
}

function offerData(product: Product, settings: ShopSettings, url: string): object[] {
  return offersOf(product, settings.priceDecimals).map(({ size, unit, stock }, index) => {
    const price = { price: decimalPrice(unit, settings), priceCurrency: CURRENCY };
    const sku = product.sizesSkus?.[index] ?? '';
    const barcode = product.sizesBarcodes?.[index] ?? '';
    return {
      '@type': 'Offer',
      url,
      ...(size !== LONE_SIZE && { name: size }),
      ...(sku !== '' && { sku }),
      ...(GTIN.test(barcode) && { gtin: barcode }),
      ...price,
      priceSpecification: {
        '@type': 'UnitPriceSpecification',
        ...price,
        valueAddedTaxIncluded: settings.pricesIncludeTax || settings.taxRate === 0,
      },
      availability: `${SCHEMA}/${stock > 0 ? 'InStock' : 'OutOfStock'}`,
      itemCondition: `${SCHEMA}/NewCondition`,
      seller: { '@type': 'Organization', name: settings.shopName },
    };
  });
}

/** The schema.org Product at `url`, with the prices that its page shows. */
export function productData(product: Product, { settings, texts }: Scene, url: string): object {
  const { name, description, images, category, ratingMean, numReviews } = product;
  return {
    '@context': SCHEMA,
    '@type': 'Product',
    url,
    productID: product._id,
    name: name || texts.product.unnamed,
    ...(description !== '' && { description }),
    image: sharedPictures(new URL(url).origin, images),
    ...(category.length > 0 && { category: category.join(' > ') }),
    offers: offerData(product, settings, url),
    ...(numReviews > 0 && {
      aggregateRating: {
        '@type': 'AggregateRating',
        ratingValue: ratingMean,
        reviewCount: numReviews,
      },
    }),
  };
}

export function storeData(settings: ShopSettings, origin: string): object {
  const { shopName, address, phone, logo } = settings;
  return {
    '@context': SCHEMA,
    '@type': 'PetStore',
    url: `${origin}/`,
    name: shopName,
    logo: sharedPictures(origin, [logo])[0],
    ...(address !== '' && { address }),
    ...(phone !== '' && { telephone: phone }),
    currenciesAccepted: CURRENCY,
  };
}
