function digitsOf(text: string): number[] {
  return [...text.replace(/\D/g, '')].map(Number);
}

export function passesLuhn(text: string): boolean {
  const digits = digitsOf(text).reverse();
  const doubled = (digit: number): number => (digit > 4 ? digit * 2 - 9 : digit * 2);
  const sum = digits.reduce((total, digit, index) => total + (index % 2 === 1 ? doubled(digit) : digit), 0);
  return digits.length > 1 && sum % 10 === 0;
}

/** ISO 7064 MOD 11,10, as in the German tax ID and VAT ID. */
export function passesMod11(text: string): boolean {
  const digits = digitsOf(text);
  const check = digits.pop();
  const product = digits.reduce((carry, digit) => (((carry + digit) % 10 || 10) * 2) % 11, 10);
  return digits.length > 0 && (11 - product) % 10 === check;
}
