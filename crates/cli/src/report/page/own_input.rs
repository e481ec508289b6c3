//! An input of the learner's own, as the judge reads it, with what is needed to edit its boards cell by cell.

use super::pictures;
use crate::report::human::values::Argument;
use judge_model::problem::{Domain, Problem, Scope, Shape};
use judge_model::value::{Board, Value};
use serde_json::{Value as Json, json};

/// A larger board is only drawn, and is edited as text.
const LONGEST_SIDE: usize = 30;
/// With more values than this, a cell is typed and not clicked through.
const MOST_CHOICES: usize = 12;

/// `input` is canonical text.
pub fn preview(problem: &Problem, input: &str) -> Json {
    let signature = &problem.signature;
    let values = signature.parse_input(input).unwrap_or_default();
    let mut boards = Vec::new();
    let mut figures = Vec::new();
    match signature.shape() {
        Shape::Arguments { params, .. } => {
            let arguments = Argument::pair_up(params, &values);
            for (argument, (_, domain)) in arguments.iter().zip(&problem.constraints.entry().params) {
                match editable_board(*argument, domain) {
                    Some(board) => boards.push(board),
                    None => figures.push(pictures::argument(*argument, &arguments)),
                }
            }
        }
        Shape::Calls(_) => figures.push(pictures::calls(&values, &[], None)),
    }
    json!({
        "named": signature.named_input(input),
        "boards": boards,
        "figures": figures,
    })
}

/// Each cell and each choice is JSON text, so that no number loses a digit in the page.
fn editable_board(Argument { param, value }: Argument, domain: &Domain) -> Option<Json> {
    let board = Board::of(value).filter(|_| param.is_drawn_as_board())?;
    let (rows, columns) = board.shape();
    if columns == 0 || rows.max(columns) > LONGEST_SIDE {
        return None;
    }
    let texts = |values: &[Value]| Vec::from_iter(values.iter().map(Value::to_string));
    let mut choices = choices_of(domain.part(0).part(0));
    if choices.len() > MOST_CHOICES {
        choices.clear();
    }
    Some(json!({
        "name": param.name,
        "cells": Vec::from_iter(board.rows.iter().map(|row| texts(row))),
        "choices": texts(&choices),
        "rows_are_strings": matches!(value.items().first(), Some(Value::Text(_))),
    }))
}

fn choices_of(cell: &Domain) -> Vec<Value> {
    match &cell.range {
        Some(range) if !cell.has_choices() && cell.kind.is_whole_number() && range.names().is_empty() => {
            let (least, most) = range.whole(&Scope::default());
            (least..=most).take(MOST_CHOICES + 1).map(Value::Int).collect()
        }
        _ => cell.choices.clone(),
    }
}
