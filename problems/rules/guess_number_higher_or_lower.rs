fn guess(_n: i32, pick: i32, num: i32) -> Result<i32, String> {
    Ok(pick.cmp(&num) as i32)
}
