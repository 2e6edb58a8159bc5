// What `ProductInput` allows in openapi.yaml. A test holds the two together.

export const MOST_SIZES = 100;
export const MOST_CATEGORIES = 50;
export const LONGEST = { name: 200, description: 10_000, size: 100, sku: 64, barcode: 64 } as const;
