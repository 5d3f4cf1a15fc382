package io.idgen.counter;

import java.time.ZoneId;

/**
 * How a serial number is written.
 *
 * @param prefix the text before the date
 * @param datePattern a {@link java.time.format.DateTimeFormatter} pattern from the year downwards
 * @param width the digits to which the number is padded
 * @param zone the zone of the date, and so of the moment at which the count restarts
 * @param widen whether a number may grow past {@code width}; if not, calls throw until the next
 *     period
 */
public record SerialSettings(
    String prefix, String datePattern, int width, ZoneId zone, boolean widen) {}
