//! Signs in the source of the two mistakes whose answers alone would fit too many other slips.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use syn::visit::{self, Visit};
use syn::{Expr, FnArg, Pat, ReturnType, Stmt, Type};

use super::paths::paths;

/// Whether `source` declares something that outlives a call.
pub fn has_static(source: &str) -> bool {
    let paths = paths(source.parse().unwrap_or_else(|_| TokenStream::new()));
    paths.iter().any(|path| path.segments[0] == "static" && path.before[1] != "'")
}

/// Whether `source` calls one of its own functions and drops the result, or gives a function
/// that returns nothing its own copy of a list to fill.
pub fn drops_a_result(source: &str) -> bool {
    let mut calls = Calls::default();
    syn::parse_file(source).iter().for_each(|file| calls.visit_file(file));
    calls.fills_a_copy || !calls.returning.is_disjoint(&calls.ignored)
}

#[derive(Default)]
struct Calls {
    returning: HashSet<String>,
    ignored: HashSet<String>,
    fills_a_copy: bool,
}

impl Visit<'_> for Calls {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        match signature.output {
            ReturnType::Default => self.fills_a_copy |= signature.inputs.iter().any(is_own_list),
            ReturnType::Type(..) => drop(self.returning.insert(signature.ident.to_string())),
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        let ignored = match statement {
            Stmt::Expr(expression, Some(_)) => Some(expression),
            Stmt::Local(local) if matches!(local.pat, Pat::Wild(_)) => {
                local.init.as_ref().map(|init| &*init.expr)
            }
            _ => None,
        };
        self.ignored.extend(ignored.and_then(callee));
        visit::visit_stmt(self, statement);
    }
}

fn callee(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Call(call) => callee(&call.func),
        Expr::Path(function) => Some(function.path.segments.last()?.ident.to_string()),
        Expr::MethodCall(call) => Some(call.method.to_string()),
        _ => None,
    }
}

/// `mut found: Vec<..>`
fn is_own_list(argument: &FnArg) -> bool {
    let FnArg::Typed(argument) = argument else { return false };
    matches!((&*argument.pat, &*argument.ty), (Pat::Ident(name), Type::Path(kind))
        if name.mutability.is_some() && kind.path.segments.iter().any(|part| part.ident == "Vec"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_static_lifetime_is_not_a_static() {
        assert!(has_static("fn f() { thread_local!(static SEEN: u8 = 0); }"));
        assert!(!has_static("fn f() -> &'static str { \"static\" }"));
    }

    #[test]
    fn a_result_is_dropped_only_if_there_is_one() {
        assert!(drops_a_result("fn fill() -> u64 { fill(); 0 }"));
        assert!(drops_a_result("fn fill() -> u64 { let _ = fill(); 0 }"));
        assert!(drops_a_result("fn fill(mut found: Vec<u8>) { fill(found.clone()); }"));
        assert!(!drops_a_result("fn fill(found: &mut Vec<u8>) { fill(found); }"));
        assert!(!drops_a_result("fn fill() -> u64 { let count = fill(); count }"));
    }
}
