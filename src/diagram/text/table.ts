import stringWidth from 'string-width';

/** Lines rows up in columns. Cells are set to the right, except in the columns that `left` lists. */
export function formatTable(rows: readonly (readonly string[])[], left: readonly number[] = [0]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0));
  const aligned = (cell: string, column: number): string => {
    const padding = ' '.repeat(widths[column] - stringWidth(cell));
    return left.includes(column) ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(aligned).join('  ').trimEnd());
}
