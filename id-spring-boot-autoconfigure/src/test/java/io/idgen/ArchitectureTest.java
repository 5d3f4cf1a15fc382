package io.idgen;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The arrows between packages point one way. */
class ArchitectureTest {

  private static final String[] RULES = {
    "io.idgen", "io.idgen.support", "io.idgen.lease", "io.idgen.snowflake", "io.idgen.counter"
  };

  private static final String[] INTEGRATIONS = {
    "io.idgen.mybatisplus",
    "io.idgen.hibernate",
    "io.idgen.hutool",
    "io.idgen.jackson",
    "io.idgen.actuate",
    "io.idgen.web"
  };

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("io.idgen");

  @Test
  void theRulesKnowNoFrameworkAndNoStore() {
    noClasses()
        .that()
        .resideInAnyPackage(RULES)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..", "io.idgen.store..", "io.idgen.autoconfigure")
        .check(SOURCE);
  }

  @Test
  void aStoreKnowsItsInterfaceAndNoGenerator() {
    noClasses()
        .that()
        .resideInAPackage("io.idgen.store..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "io.idgen.snowflake", "io.idgen.autoconfigure..", "org.springframework.boot..")
                .or(resideInAnyPackage(INTEGRATIONS))
                .or(resideInAnyPackage(RULES).and(simpleNameEndingWith("Generator")))
                .or(simpleNameEndingWith("Lease").and(resideInAnyPackage(RULES))))
        .check(SOURCE);
  }

  @Test
  void onlyTheWiringKnowsAStore() {
    noClasses()
        .that(not(resideInAnyPackage("io.idgen.store..", "io.idgen.autoconfigure..")))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("io.idgen.store..")
        .check(SOURCE);
  }

  @Test
  void theWiringKnowsNoIntegration() {
    noClasses()
        .that()
        .resideInAPackage("io.idgen.autoconfigure")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(INTEGRATIONS)
        .check(SOURCE);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("io.idgen.(**)").should().beFreeOfCycles().check(SOURCE);
  }
}
