// What `ProductInput` allows in openapi.yaml.

export const MOST_SIZES = 100;
export const MOST_CATEGORIES = 50;
