import {
  decodePDFRawStream,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  PDFObjectCopier,
  PDFPage,
  PDFPageLeaf,
  PDFRawStream,
  type PDFObject,
} from './pdf-lib';

const key = PDFName.of;

const PAGE_KEYS = ['MediaBox', 'CropBox', 'Rotate', 'UserUnit', 'Contents', 'Group'].map(key);
/** Through these an annotation leads to other pages, and copying would follow. */
const ANNOTATION_LINKS = ['P', 'Parent', 'Kids', 'Dest', 'A', 'AA', 'Popup', 'IRT', 'V'].map(key);
const PICTORIAL_RESOURCES = ['XObject', 'Pattern'].map(key);

/**
 * Returns a function that copies a page into `target` with its images as they are, and with nothing of
 * any other page: the rest of a stack is other clients' post.
 */
export async function openPdf(
  target: PDFDocument,
  blob: Blob,
  password = '',
): Promise<(index: number) => PDFPage> {
  const options = { password, updateMetadata: false, parseSpeed: Infinity };
  const source = await PDFDocument.load(await blob.arrayBuffer(), options);
  const copier = PDFObjectCopier.for(source.context, target.context);
  const layers = source.catalog.get(key('OCProperties'));
  if (layers) target.catalog.set(key('OCProperties'), copier.copy(layers));
  return (index) => {
    const leaf = copier.copy(isolated(source.getPage(index).node));
    return target.addPage(PDFPage.of(leaf, target.context.register(leaf), target));
  };
}

function isolated(page: PDFPageLeaf): PDFPageLeaf {
  const { context } = page;
  const leaf = PDFPageLeaf.fromMapWithContext(new Map([[key('Type'), key('Page')]]), context);
  for (const name of PAGE_KEYS) {
    const value = page.getInheritableAttribute(name);
    if (value) leaf.set(name, value);
  }
  leaf.set(key('Resources'), usedResources(page.Resources() ?? context.obj({}), page.Contents(), new Set()));
  const annotations = (page.Annots()?.asArray() ?? []).flatMap((ref) => unlinked(context.lookup(ref)));
  leaf.set(key('Annots'), context.obj(annotations.map((annotation) => context.register(annotation))));
  return leaf;
}

/** What the annotation shows, such as a stamp or a filled field, and no more. */
function unlinked(annotation: PDFObject | undefined): PDFDict[] {
  if (!(annotation instanceof PDFDict)) return [];
  if ([key('Link'), key('Popup')].includes(annotation.lookup(key('Subtype')) as PDFName)) return [];
  const copy = annotation.clone();
  const drawn = copy.has(key('AP'));
  for (const name of ANNOTATION_LINKS) if (drawn || name !== key('V')) copy.delete(name);
  return [copy];
}

/** Some scanners list the images of all pages in one dictionary that every page shares. */
function usedResources(resources: PDFDict, contents: PDFObject | undefined, seen: Set<PDFObject>): PDFDict {
  const used = namesIn(contents);
  const objects = resources.lookupMaybe(key('XObject'), PDFDict);
  for (const name of used) {
    const form = objects?.lookup(name);
    if (!(form instanceof PDFRawStream) || form.dict.lookup(key('Subtype')) !== key('Form')) continue;
    const own = form.dict.lookupMaybe(key('Resources'), PDFDict);
    if (!own) namesIn(form).forEach((inherited) => used.add(inherited));
    else if (!seen.has(form)) form.dict.set(key('Resources'), usedResources(own, form, seen.add(form)));
  }
  const pruned = resources.clone();
  for (const kind of PICTORIAL_RESOURCES) {
    const entries = resources.lookupMaybe(kind, PDFDict)?.entries();
    const kept = new Map(entries?.filter(([name]) => used.has(name)));
    if (entries) pruned.set(kind, PDFDict.fromMapWithContext(kept, resources.context));
  }
  return pruned;
}

function namesIn(contents: PDFObject | undefined): Set<PDFName> {
  const streams =
    contents instanceof PDFArray ? contents.asArray().map((_, i) => contents.lookup(i)) : [contents];
  const names = streams
    .filter((stream) => stream instanceof PDFRawStream)
    .flatMap((stream) => {
      const operators = new TextDecoder('latin1').decode(decodePDFRawStream(stream).decode());
      return operators.match(/(?<=\/)[^\s/[\]<>(){}%]+/g) ?? [];
    });
  return new Set(names.map((name) => key(name)));
}
