//! The function that an exercise asks for, as its stub declares it.

use anyhow::{Context, Result, bail};
use syn::spanned::Spanned;
use syn::{FnArg, Item, Type, Visibility};

/// The kinds of parameter that an exercise can have.
#[derive(Clone, Copy, PartialEq)]
pub enum Parameter {
    /// `usize`
    Number,
    /// `&Grid<bool>`
    Board,
    /// `&mut Grid<bool>`; at most one.
    MutableBoard,
}

pub struct Signature {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// From `fn` to the return type, as written.
    pub text: String,
    returns: String,
}

impl Signature {
    /// The signature of the first `pub fn` in `stub`.
    pub fn of(stub: &str) -> Result<Signature> {
        let file = syn::parse_file(stub).context("the stub is not Rust")?;
        let public = file.items.into_iter().find_map(|item| match item {
            Item::Fn(function) if matches!(function.vis, Visibility::Public(_)) => Some(function),
            _ => None,
        });
        let signature = public.context("the stub has no `pub fn`")?.sig;
        Ok(Signature {
            name: signature.ident.to_string(),
            parameters: signature.inputs.iter().map(parameter).collect::<Result<_>>()?,
            text: stub[signature.span().byte_range()].to_owned(),
            returns: stub[signature.output.span().byte_range()].replace("->", ""),
        })
    }

    /// The body of a closure that calls the function on one `input` and reports its answer.
    pub fn call(&self) -> String {
        let mut code = String::new();
        let mut arguments = Vec::new();
        let mut changed_board = "None".to_owned();
        for (index, parameter) in self.parameters.iter().enumerate() {
            let name = format!("argument{index}");
            let (reader, borrow) = match parameter {
                Parameter::Number => ("number()", ""),
                Parameter::Board => ("board(false)", "&"),
                Parameter::MutableBoard => {
                    changed_board = format!("Some(&{name})");
                    ("board(true)", "&mut ")
                }
            };
            code += &format!("let mut {name} = input.{reader};\n");
            arguments.push(format!("{borrow}{name}"));
        }
        let (name, returns, arguments) = (&self.name, &self.returns, arguments.join(", "));
        code += &format!("let answer:{returns} = exercise::{name}({arguments});\n");
        code + &format!("input.finish(&answer, {changed_board});")
    }
}

fn parameter(argument: &FnArg) -> Result<Parameter> {
    let FnArg::Typed(argument) = argument else {
        bail!("an exercise is a function, not a method");
    };
    Ok(match &*argument.ty {
        Type::Reference(reference) if reference.mutability.is_some() => Parameter::MutableBoard,
        Type::Reference(_) => Parameter::Board,
        _ => Parameter::Number,
    })
}
