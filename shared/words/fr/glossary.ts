export const glossary = undefined;
