//! The trait through which a solution is called, and the registry of the
//! solutions that are linked into the judge and so need no compiler.
//!
//! To register `solutions/two_sum/by_hash.rs`, name it in its problem's line:
//! `register!(two_sum: by_hash, by_sorting);`.

use crate::runtime::Call;

/// Answers one request. The judge writes the implementation from the problem's
/// signature, so that a solution file stays exactly as LeetCode takes it.
#[cfg_attr(test, allow(dead_code))]
pub trait Solver {
    fn answer(call: &mut Call);
}

/// A solution or rules file that is part of this build.
#[cfg(not(worker_library))]
pub struct Registered {
    /// From the root of the checkout.
    pub path: &'static str,
    pub answer: fn(&mut Call),
}

#[cfg(not(worker_library))]
inventory::collect!(Registered);

// Unit tests call no solution, and linking them all would double the time of their build.
#[cfg(not(any(worker_library, test)))]
macro_rules! link {
    ($path:expr, $driver:expr) => {
        const _: () = {
            // LeetCode dictates the signatures, and index loops are the plain way over a board.
            #[allow(dead_code, unused_imports, clippy::ptr_arg, clippy::needless_range_loop)]
            mod linked {
                include!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path));
                include!(concat!(env!("OUT_DIR"), "/", $driver));
                struct JudgeEntry;
                inventory::submit!($crate::solutions::Registered {
                    path: $path,
                    answer: <JudgeEntry as $crate::solutions::Solver>::answer,
                });
            }
        };
    };
}

/// A problem is a token, not an identifier, because some begin with a digit.
macro_rules! register {
    ($problem:tt: $($approach:ident),+ $(,)?) => {$(
        #[cfg(not(any(worker_library, test)))]
        link!(
            concat!("solutions/", stringify!($problem), "/", stringify!($approach), ".rs"),
            concat!("driver_", stringify!($problem), ".rs")
        );
    )+};
}

// Every bundled rules file is linked too.
#[cfg(not(any(worker_library, test)))]
include!(concat!(env!("OUT_DIR"), "/linked_rules.rs"));

register!(01_matrix: two_sweeps, from_all_zeroes);
register!(3sum: two_pointers, value_counts);
register!(add_two_numbers: carry, columns);
register!(alien_dictionary: topological_order, transitive_closure);
register!(available_captures_for_rook: four_rays, squeeze_lines);
register!(balanced_binary_tree: bottom_up, top_down);
register!(battleships_in_a_board: count_bows, cells_minus_joints);
register!(best_time_to_buy_and_sell_stock_with_cooldown: three_states, first_trade);
register!(best_time_to_buy_and_sell_stock: lowest_so_far, daily_changes);
register!(binary_search: halving, linear_scan);
register!(binary_tree_level_order_traversal: breadth_first, depth_first);
register!(binary_tree_maximum_path_sum: best_arm, bottom_up);
register!(binary_tree_right_side_view: right_first, breadth_first);
register!(burst_balloons: last_to_burst, memoised);
register!(car_fleet: arrival_times, stack);
register!(cheapest_flights_within_k_stops: bellman_ford, dijkstra);
register!(climbing_stairs: fibonacci, binomials);
register!(coin_change_ii: one_value_at_a_time, memoised);
register!(coin_change: table_of_amounts, breadth_first);
register!(combination_sum_ii: backtracking, copies_of_each_value);
register!(combination_sum: backtracking, table_of_sums);
register!(construct_binary_tree_from_preorder_and_inorder_traversal: stop_value, split_slices);
register!(container_with_most_water: two_pointers, tallest_first);
register!(contains_duplicate: hash_set, nested_loop, sorting);
register!(count_good_nodes_in_binary_tree: depth_first, breadth_first);
register!(count_sub_islands: test_each_island, discard_then_count);
register!(counting_bits: from_half, count_each);
register!(course_schedule_ii: kahn, depth_first);
register!(course_schedule: kahn, depth_first);
register!(daily_temperatures: monotonic_stack, jump_ahead);
register!(decode_ways: rolling_counts, suffix_table);
register!(design_add_and_search_words_data_structure: trie, by_length);
register!(design_twitter: merge_with_heap, one_timeline);
register!(detect_squares: opposite_corner, by_column);
register!(diameter_of_binary_tree: heights, farthest_twice);
register!(distinct_subsequences: prefix_counts, running_sums);
register!(edit_distance: one_row, memoised);
register!(encode_and_decode_strings: length_prefix, escaping);
register!(evaluate_reverse_polish_notation: stack, from_the_end);
register!(find_median_from_data_stream: two_heaps, sorted_vector);
register!(find_minimum_in_rotated_sorted_array: binary_search, find_the_drop);
register!(find_the_duplicate_number: cycle_detection, count_and_halve);
register!(find_winner_on_a_tic_tac_toe_game: last_player, bit_masks);
register!(flipping_an_image: reverse_then_invert, equal_pairs);
register!(flood_fill: depth_first, breadth_first);
register!(game_of_life: in_place, bit_parallel, on_a_copy);
register!(gas_station: restart_after_failure, grow_both_ends);
register!(generate_parentheses: backtracking, first_pair);
register!(graph_valid_tree: count_and_search, union_find);
register!(group_anagrams: letter_counts, sorted_letters);
register!(hand_of_straights: lowest_first, open_straights);
register!(happy_number: tortoise_and_hare, seen_set);
register!(house_robber_ii: two_rows, fix_one_house);
register!(house_robber: rolling_best, next_house);
register!(implement_trie_prefix_tree: child_array, ordered_set);
register!(insert_interval: three_runs, sort_and_merge);
register!(interleaving_string: one_row, frontier);
register!(invert_binary_tree: recursive, breadth_first);
register!(island_perimeter: shared_sides, sides_facing_water);
register!(jump_game_ii: stretches, table_from_the_end);
register!(jump_game: furthest_reach, move_the_goal);
register!(k_closest_points_to_origin: quickselect, max_heap);
register!(koko_eating_bananas: binary_search, bit_by_bit);
register!(kth_largest_element_in_a_stream: min_heap, sorted_vector);
register!(kth_largest_element_in_an_array: counting, min_heap);
register!(kth_smallest_element_in_a_bst: inorder_stack, collect_and_sort);
register!(largest_rectangle_in_histogram: monotonic_stack, tallest_first);
register!(last_stone_weight: max_heap, sort_each_round);
register!(letter_combinations_of_a_phone_number: extend_prefixes, mixed_radix);
register!(longest_common_subsequence: one_row, increasing_positions);
register!(longest_consecutive_sequence: hash_set, sorting);
register!(longest_increasing_path_in_a_matrix: memoised, sorted_cells);
register!(longest_increasing_subsequence: smallest_tails, ending_at_each);
register!(longest_palindromic_substring: manacher, expand_around_centres);
register!(longest_repeating_character_replacement: sliding_window, each_letter);
register!(longest_substring_without_repeating_characters: sliding_window, every_start);
register!(lowest_common_ancestor_of_a_binary_search_tree: walk_down, search_both_sides);
register!(lru_cache: linked_list, timestamps);
register!(making_a_large_island: label_islands, union_find);
register!(max_area_of_island: depth_first, union_find);
register!(maximal_rectangle: histogram_stack, pairs_of_rows);
register!(maximal_square: three_neighbours, prefix_sums);
register!(maximum_depth_of_binary_tree: recursive, breadth_first);
register!(maximum_product_subarray: smallest_and_largest, both_directions);
register!(maximum_subarray: kadane, divide_and_conquer);
register!(median_of_two_sorted_arrays: binary_search_cut, sort_together);
register!(meeting_rooms_ii: min_heap, sweep);
register!(meeting_rooms: sort_by_start, all_pairs);
register!(merge_intervals: sort_by_start, sweep);
register!(merge_k_sorted_lists: min_heap, pairwise);
register!(merge_sorted_array: from_the_back, copy_and_sort);
register!(merge_triplets_to_form_target_triplet: merge_the_safe, witness_per_place);
register!(merge_two_sorted_lists: splice, sort_values);
register!(min_cost_climbing_stairs: rolling_costs, from_the_top);
register!(min_cost_to_connect_all_points: prim, kruskal);
register!(min_stack: pairs, two_stacks);
register!(minesweeper: depth_first, counts_first);
register!(minimum_interval_to_include_each_query: sweep_with_heap, smallest_first);
register!(minimum_path_sum: in_place, dijkstra);
register!(minimum_window_substring: sliding_window, recent_positions);
register!(missing_number: xor, sum);
register!(move_zeroes: two_pointers, retain_and_pad);
register!(multiply_strings: column_sums, row_by_row);
register!(n_queens: bit_masks, row_by_row);
register!(network_delay_time: dijkstra, bellman_ford);
register!(non_overlapping_intervals: earliest_end, dynamic_programming);
register!(number_of_1_bits: clear_lowest_bit, each_position);
register!(number_of_closed_islands: flood_the_border, depth_first);
register!(number_of_connected_components_in_an_undirected_graph: flood, union_find);
register!(number_of_enclaves: sink_from_the_border, island_by_island);
register!(number_of_islands: flood_fill, union_find);
register!(pacific_atlantic_water_flow: climb_from_the_shores, spread_ocean_bits);
register!(palindrome_partitioning: backtracking, prefix_table);
register!(palindromic_substrings: manacher, expand_around_centres);
register!(partition_equal_subset_sum: reachable_sums, differences);
register!(partition_labels: last_positions, try_each_cut);
register!(permutation_in_string: sliding_window, shrink_on_surplus);
register!(permutations: swap_in_place, insert_everywhere);
register!(plus_one: from_the_right, carry);
register!(powx_n: squaring, halving);
register!(product_of_array_except_self: prefix_and_suffix, count_zeros);
register!(reconstruct_itinerary: hierholzer, avoid_bridges);
register!(redundant_connection: union_find, peel_leaves);
register!(regular_expression_matching: suffix_table, bit_set);
register!(remove_duplicates_from_sorted_array: two_pointers, dedup);
register!(remove_element: two_pointers, swap_with_last);
register!(remove_nth_node_from_end_of_list: count_first, on_the_way_back);
register!(reorder_list: reverse_and_weave, deque);
register!(reshape_the_matrix: index_arithmetic, flatten_and_cut);
register!(reverse_bits: bit_by_bit, swap_halves);
register!(reverse_integer: checked_digits, reverse_text);
register!(reverse_linked_list: relink, copy_values);
register!(reverse_nodes_in_k_group: relink, node_vector);
register!(rotate_image: two_reflections, cycles_of_four);
register!(rotating_the_box: next_free_cell, sort_compartments);
register!(rotting_oranges: level_by_level, simulation);
register!(same_tree: recursive, flatten);
register!(search_a_2d_matrix: one_binary_search, row_then_column);
register!(search_in_rotated_sorted_array: ordered_half, linear_scan);
register!(serialize_and_deserialize_binary_tree: preorder, level_order);
register!(set_matrix_zeroes: flags_in_the_border, row_and_column_flags);
register!(shift_2d_grid: index_arithmetic, rotate_flat);
register!(shortest_bridge: grow_one_island, zero_one_search);
register!(shortest_path_in_binary_matrix: breadth_first, a_star);
register!(single_number: xor, sorting);
register!(sliding_puzzle: breadth_first, back_from_the_goal);
register!(sliding_window_maximum: monotonic_deque, lazy_heap);
register!(snakes_and_ladders: breadth_first, relax_until_stable);
register!(spiral_matrix_ii: ring_by_ring, walk_and_turn);
register!(spiral_matrix: shrinking_edges, walk_and_turn);
register!(subsets_ii: copies_of_each_value, masks_into_a_set);
register!(subsets: doubling, bit_masks);
register!(subtree_of_another_tree: number_subtrees, compare_everywhere);
register!(sudoku_solver: fewest_choices_first, reading_order);
register!(sum_of_two_integers: xor_and_carry, full_adder);
register!(surrounded_regions: depth_first, breadth_first, union_find);
register!(swim_in_rising_water: lowest_first, binary_search);
register!(target_sum: count_subsets, map_of_sums);
register!(task_scheduler: count_frames, simulate);
register!(time_based_key_value_store: binary_search, ordered_map);
register!(top_k_frequent_elements: buckets, min_heap);
register!(transpose_matrix: gather_columns, deal_out_rows);
register!(trapping_rain_water: two_pointers, peaks_on_both_sides);
register!(two_sum_ii_input_array_is_sorted: two_pointers, binary_search);
register!(two_sum: hash_map, sorting);
register!(unique_paths_ii: one_row, memoised);
register!(unique_paths_iii: backtracking, visited_sets);
register!(unique_paths: binomial, row_by_row);
register!(valid_anagram: letter_counts, sorting);
register!(valid_palindrome: two_pointers, clean_and_reverse);
register!(valid_parentheses: stack, erase_pairs);
register!(valid_parenthesis_string: range_of_depths, two_stacks);
register!(valid_sudoku: bit_masks, group_by_group);
register!(valid_tic_tac_toe_state: count_and_lines, replay);
register!(validate_binary_search_tree: bounds, inorder);
register!(walls_and_gates: from_all_gates, gate_by_gate);
register!(word_break: prefix_table, search_positions);
register!(word_ladder: wildcard_groups, try_every_letter);
register!(word_search_ii: trie, sorted_words);
register!(word_search: backtracking, stack_of_paths);
