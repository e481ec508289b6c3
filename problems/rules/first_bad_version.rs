fn is_bad_version(_n: i32, bad: i32, version: i32) -> Result<bool, String> {
    Ok(version >= bad)
}
