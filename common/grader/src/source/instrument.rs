//! Makes a copy of an exercise that counts its own steps and reports its calls.
//!
//! A call to the runtime goes at the top of each function, loop body and closure. No line break
//! is added, so line numbers still point into the student's file.

use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, FnArg, Pat};

/// The copy, or `None` if `source` does not parse.
pub fn instrument(source: &str) -> Option<String> {
    let mut probes = Probes::default();
    probes.visit_file(&syn::parse_file(source).ok()?);
    probes.insertions.sort_by_key(|&(offset, _)| offset);

    let mut copy = String::new();
    let mut copied = 0;
    for (offset, code) in probes.insertions {
        copy += source.get(copied..offset)?;
        copy += &code;
        copied = offset;
    }
    Some(copy + &source[copied..])
}

/// Code to insert, by byte offset.
#[derive(Default)]
struct Probes {
    insertions: Vec<(usize, String)>,
}

impl Probes {
    /// After any inner attributes, which must come first in a block.
    fn insert_at_top(&mut self, block: &Block, code: String) {
        let first = block.stmts.first().map_or(block.brace_token.span.close(), Spanned::span);
        self.insertions.push((first.byte_range().start, code));
    }

    fn probe_function(&mut self, signature: &syn::Signature, body: &Block) {
        if signature.constness.is_some() {
            return;
        }
        let (name, line) = (&signature.ident, signature.ident.span().start().line);
        let arguments: String = signature.inputs.iter().filter_map(shown_argument).collect();
        let code = format!(
            "let __judge_call = ::common::__judge::enter(\"{name}\", {line}, &|| {{ \
             use ::common::__judge::{{Opaque as _, Visible as _}}; ::std::vec![{arguments}] }}); "
        );
        self.insert_at_top(body, code);
        self.visit_block(body);
    }
}

fn shown_argument(argument: &FnArg) -> Option<String> {
    let FnArg::Typed(argument) = argument else { return None };
    let Pat::Ident(pattern) = &*argument.pat else { return None };
    let name = &pattern.ident;
    Some(format!("(\"{name}\", (&::common::__judge::Argument(&{name})).show()),"))
}

fn step(place: Span) -> String {
    format!("::common::__judge::step({}); ", place.start().line)
}

impl Visit<'_> for Probes {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.probe_function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.probe_function(&function.sig, &function.block);
    }

    fn visit_trait_item_fn(&mut self, function: &syn::TraitItemFn) {
        if let Some(body) = &function.default {
            self.probe_function(&function.sig, body);
        }
    }

    fn visit_expr_for_loop(&mut self, for_loop: &syn::ExprForLoop) {
        self.insert_at_top(&for_loop.body, step(for_loop.for_token.span));
        visit::visit_expr_for_loop(self, for_loop);
    }

    fn visit_expr_while(&mut self, while_loop: &syn::ExprWhile) {
        self.insert_at_top(&while_loop.body, step(while_loop.while_token.span));
        visit::visit_expr_while(self, while_loop);
    }

    fn visit_expr_loop(&mut self, plain_loop: &syn::ExprLoop) {
        self.insert_at_top(&plain_loop.body, step(plain_loop.loop_token.span));
        visit::visit_expr_loop(self, plain_loop);
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        let body = closure.body.span();
        self.insertions.push((body.byte_range().start, format!("{{ {}", step(body))));
        visit::visit_expr_closure(self, closure);
        self.insertions.push((body.byte_range().end, " }".into()));
    }

    // What the compiler evaluates cannot call the runtime.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &syn::ItemStatic) {}
    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}
    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn the_copy_parses_and_keeps_its_line_numbers() {
        let source = "// é\nfn walk(mut row: usize) {\n#![allow(unused)]\nloop {}\n\
                      while (0..1).any(|a| (0..a).all(|b| b > 0)) { for _ in 0..1 {} } }\n\
                      const fn fixed() { loop {} }\n";
        let copy = instrument(source).unwrap();
        assert!(syn::parse_file(&copy).is_ok(), "{copy}");
        let probes: Vec<usize> = copy.lines().map(|line| line.matches("::step(").count()).collect();
        assert_eq!(probes, [0, 0, 0, 1, 4, 0]);
    }
}
