import { chakra, Flex } from '@chakra-ui/react';
import type { ReactElement, RefObject } from 'react';
import { inspectorMessages } from '#domain/messages/inspector.ts';
import type { Chart } from '#machines/inspector/chart.ts';
import { machineJson } from '#machines/inspector/export.ts';
import type { Layout } from '#machines/inspector/layout.ts';
import { mermaidOf } from '#machines/inspector/mermaid.ts';
import { useCommand } from '#ui/actors/use-command.ts';
import { Button } from '#ui/kit/button.tsx';

const words = inspectorMessages.exports;
const FORMATS = ['svg', 'png', 'mermaid', 'json'] as const;
type Format = (typeof FORMATS)[number];

interface ExportBarProps {
  chart: Chart;
  layout: Layout | undefined;
  drawingRef: RefObject<SVGGElement | null>;
}

async function fileOf(
  format: Format,
  { chart, layout, drawingRef }: ExportBarProps,
): Promise<File> {
  if (format === 'mermaid') return new File([mermaidOf(chart)], `${chart.id}.mmd`);
  if (format === 'json') return new File([machineJson(chart)], `${chart.id}.json`);
  // It carries a copy of the font, which only an export needs.
  const { svgFile, pngFile } = await import('./drawing/export-files.ts');
  const drawing = drawingRef.current;
  if (!drawing || !layout) throw new Error('The chart is not drawn');
  const picture = format === 'svg' ? svgFile(drawing, layout) : await pngFile(drawing, layout);
  return new File([picture], `${chart.id}.${format}`, { type: picture.type });
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  URL.revokeObjectURL(link.href);
}

export function ExportBar(props: ExportBarProps): ReactElement {
  const command = useCommand();
  return (
    <Flex role="group" aria-label={words.label} align="center" wrap="wrap">
      <chakra.span textStyle="small" color="fg.muted" marginInlineEnd="1" aria-hidden>
        {words.label}
      </chakra.span>
      {FORMATS.map((format) => (
        <Button
          key={format}
          variant="ghost"
          size="sm"
          paddingInline={{ base: '1.5', sm: '2.5' }}
          aria-label={words.action(words.formats[format])}
          disabled={!props.layout && (format === 'svg' || format === 'png')}
          onClick={() => {
            command.request({ run: () => fileOf(format, props), conclude: download });
          }}
        >
          {words.formats[format]}
        </Button>
      ))}
    </Flex>
  );
}
