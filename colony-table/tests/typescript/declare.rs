//! TypeScript for the JSON of Rust types, with their attributes as serde itself reads them.

use std::collections::BTreeMap;

use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::TagType;
use serde_derive_internals::{Ctxt, Derive};
use syn::{DeriveInput, Expr, GenericArgument, Lit, PathArguments, Type};

/// The types of other crates, and those that write themselves.
const GIVEN: [(&str, &str); 8] = [
    ("Board", "BoardSpec"),
    (
        "BoardSpec",
        "{
  name?: string;
  grid?: string;
  wrap?: string;
  names?: string;
  mask?: string;
  layers?: string[];
  starts?: Record<string, string[][]>;
  terrain?: object;
  regions?: Record<string, string[]>;
  edges?: { one_way?: [string, string][]; weights?: [string, string, number][] };
}",
    ),
    ("Gesture", "GestureJson"),
    ("Grid", "string"),
    ("Point", "{ x: number; y: number; layer: number }"),
    ("Reason", "string"),
    ("Score", "{ estimate?: number; win_in?: number; loss_in?: number }"),
    ("Verdict", r#""win" | "draw" | "loss""#),
];

/// Declares the roots and all that they use. Of two types with one name, the first is meant.
pub fn all(roots: &[&str], types: &[DeriveInput]) -> String {
    let mut writer = Writer { types, declared: BTreeMap::new() };
    for root in roots {
        writer.named(root);
    }
    writer.declared.iter().map(|(name, body)| format!("\nexport type {name} = {body};\n")).collect()
}

struct Writer<'a> {
    types: &'a [DeriveInput],
    declared: BTreeMap<String, String>,
}

impl Writer<'_> {
    fn named(&mut self, name: &str) -> String {
        if !self.declared.contains_key(name) {
            self.declared.insert(name.to_owned(), String::new());
            let body = match GIVEN.iter().find(|given| given.0 == name) {
                Some((_, other)) if other.starts_with(char::is_uppercase) => self.named(other),
                Some((_, body)) => (*body).to_owned(),
                None => self.body(name),
            };
            self.declared.insert(name.to_owned(), body);
        }
        name.to_owned()
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.types.iter().position(|input| input.ident == name)
    }

    fn body(&mut self, name: &str) -> String {
        let types = self.types;
        let place = self.find(name).unwrap_or_else(|| panic!("add `{name}` to `GIVEN`"));
        let errors = Ctxt::new();
        let container = Container::from_ast(&errors, &types[place], Derive::Serialize).unwrap();
        errors.check().unwrap();
        match &container.data {
            Data::Struct(style, fields) => self.contents(*style, fields),
            Data::Enum(variants) => {
                let sent = variants.iter().filter(|variant| !variant.attrs.skip_serializing());
                let forms = sent.map(|variant| self.variant(variant, container.attrs.tag()));
                forms.map(|form| format!("\n  | {}", form.replace('\n', "\n    "))).collect()
            }
        }
    }

    fn variant(&mut self, variant: &Variant, tag: &TagType) -> String {
        let name = variant.attrs.name().serialize_name();
        let contents = self.contents(variant.style, &variant.fields);
        match tag {
            TagType::External if matches!(variant.style, Style::Unit) => format!("{name:?}"),
            TagType::External => format!("{{ {name}: {contents} }}"),
            TagType::Internal { tag } => format!("({{ {tag}: {name:?} }} & {contents})"),
            TagType::Adjacent { tag, content } => {
                format!("{{ {tag}: {name:?}; {content}: {contents} }}")
            }
            TagType::None => contents,
        }
    }

    fn contents(&mut self, style: Style, fields: &[Field]) -> String {
        match style {
            Style::Newtype => self.of(fields[0].ty),
            Style::Tuple => self.tuple(fields.iter().map(|field| field.ty)),
            Style::Struct | Style::Unit => self.object(fields),
        }
    }

    fn object(&mut self, fields: &[Field]) -> String {
        let mut keys = String::new();
        let mut flattened = String::new();
        for field in fields.iter().filter(|field| !field.attrs.skip_serializing()) {
            let key = field.attrs.name().serialize_name();
            let value = self.of(field.ty);
            let present = value.strip_suffix(" | null");
            if field.attrs.flatten() {
                // A game's own keys would let any misspelt key pass.
                if !value.starts_with("Record<") {
                    flattened +=
                        &present.map_or(format!(" & {value}"), |all| format!(" & Partial<{all}>"));
                }
            } else if field.attrs.skip_serializing_if().is_some() {
                keys += &format!("  {key}?: {};\n", present.unwrap_or(&value));
            } else {
                keys += &format!("  {key}: {value};\n");
            }
        }
        if keys.is_empty() {
            format!("{{}}{flattened}")
        } else {
            format!("{{\n{keys}}}{flattened}")
        }
    }

    fn tuple<'t>(&mut self, parts: impl IntoIterator<Item = &'t Type>) -> String {
        format!("[{}]", Vec::from_iter(parts.into_iter().map(|part| self.of(part))).join(", "))
    }

    fn list(&mut self, item: &Type) -> String {
        let item = self.of(item);
        if item.contains('|') { format!("({item})[]") } else { format!("{item}[]") }
    }

    fn of(&mut self, rust: &Type) -> String {
        match rust {
            Type::Reference(reference) => self.of(&reference.elem),
            Type::Slice(slice) => self.list(&slice.elem),
            Type::Tuple(tuple) => self.tuple(&tuple.elems),
            Type::Array(array) => match &array.len {
                Expr::Lit(syn::ExprLit { lit: Lit::Int(length), .. }) => {
                    self.tuple(vec![&*array.elem; length.base10_parse().unwrap()])
                }
                _ => self.list(&array.elem),
            },
            Type::Path(path) => self.path(path.path.segments.last().unwrap()),
            _ => panic!("a kind of type that has no JSON"),
        }
    }

    fn path(&mut self, segment: &syn::PathSegment) -> String {
        let last = match &segment.arguments {
            PathArguments::AngleBracketed(arguments) => arguments.args.last(),
            _ => None,
        };
        match (segment.ident.to_string().as_str(), last) {
            ("Box" | "Arc" | "Cow", Some(GenericArgument::Type(inner))) => self.of(inner),
            ("Option", Some(GenericArgument::Type(inner))) => format!("{} | null", self.of(inner)),
            ("Vec", Some(GenericArgument::Type(item))) => self.list(item),
            ("Map" | "BTreeMap", Some(GenericArgument::Type(value))) => {
                format!("Record<string, {}>", self.of(value))
            }
            ("String" | "str" | "char", _) => "string".into(),
            ("bool", _) => "boolean".into(),
            ("u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" | "f32" | "f64", _) => {
                "number".into()
            }
            ("Seat" | "Cell", _) => "number".into(),
            ("Seats", _) => "number[]".into(),
            ("Value", _) => "any".into(),
            (name, _) => self.named(name),
        }
    }
}
