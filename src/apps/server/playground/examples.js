// What the editors can start from. The first is shown when the page opens.

export const EXAMPLES = [
  {
    name: "Character",
    schema: `{
  name: string,
  age: 1-150,
  emotion: "happy" | "pensive" | "busy",
  born: date,
  owns_a_boat: boolean
}`,
    prompt: "Invent a grumpy lighthouse keeper. Answer in JSON.",
  },
  {
    name: "Extraction",
    schema: `{
  product: string,
  price: number?,
  city: string?,
  condition: "new" | "used"
}`,
    prompt: `Record player for sale in Leeds, used, 58 pounds.

Give the product, price, city and condition as JSON.`,
  },
  {
    name: "Classification",
    schema: `"positive" | "negative" | "mixed"`,
    prompt: `Is this review positive, negative or mixed?

The kettle leaked on the first day. Terrible.`,
  },
  {
    name: "JSON Schema",
    schema: `{
  "type": "object",
  "properties": {
    "dish": {"type": "string"},
    "ingredients": {
      "type": "array",
      "items": {"type": "string", "pattern": "^[a-z ]+$"},
      "maxItems": 5
    },
    "minutes": {"type": "integer", "multipleOf": 5}
  },
  "required": ["dish", "ingredients", "minutes"],
  "additionalProperties": false
}`,
    prompt: "Give a simple pancake recipe as JSON, with dish, ingredients and minutes.",
  },
];
