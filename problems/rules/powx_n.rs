fn validate(x: f64, n: i32) -> Result<(), String> {
    if x.abs() >= 100.0 {
        Err("x must lie strictly between -100 and 100".into())
    } else if x == 0.0 && n <= 0 {
        Err("n must be positive when x is 0".into())
    } else if x.abs().powf(n.into()) > 1e4 + 1e-9 {
        Err("x^n must lie between -10^4 and 10^4".into())
    } else {
        Ok(())
    }
}

/// Keeps the exponent, and mostly picks a base whose power is neither too large nor lost in the tolerance.
fn generate(random: &mut Random, kind: &str, x: &mut f64, n: &mut i32) {
    *x = x.clamp(-99.99999, 99.99999);
    let is_legal = validate(*x, *n).is_ok();
    if is_legal && (n.unsigned_abs() < 3 || kind == "extremes" || random.chance(0.2)) {
        return;
    }
    let size = f64::from(*n).abs().max(1.0);
    let step = (random.fraction() * 12.0 - 4.0) / size * f64::from(n.signum());
    let scale = if size < 1e4 { 1e5 } else { 1e12 };
    // A short series for e^step: unlike `exp`, it rounds alike on every machine.
    let grown = 1.0 + step.abs() + step * step / 2.0;
    let base = if random.chance(0.1) {
        1.0
    } else if step < 0.0 {
        1.0 / grown
    } else {
        grown
    };
    *x = (base * scale).round() / scale * random.pick(&[1.0, -1.0]);
}
