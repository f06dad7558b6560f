//! Stand-ins for the printing macros, declared ahead of the exercise so that they shadow `std`'s.

macro_rules! print {
    ($($text:tt)*) => { ::common::__judge::print(format_args!($($text)*), "") };
}

macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)*) => { ::common::__judge::print(format_args!($($text)*), "\n") };
}

macro_rules! eprint {
    ($($text:tt)*) => { print!($($text)*) };
}

macro_rules! eprintln {
    ($($text:tt)*) => { println!($($text)*) };
}

macro_rules! dbg {
    () => { println!("[line {}]", line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                println!("[line {}] {} = {:?}", line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($(dbg!($value)),+,) };
}
